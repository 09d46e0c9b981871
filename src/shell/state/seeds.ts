import type { Seed } from '../../core/types.js';

/** The board that a server draws, and a browser hydrates, when there is no seed. */
export const SERVER_SEED = 'server';

export const freshSeed = (): string => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** The `seed` option, in the form in which seeds are reported. */
export const givenSeedOf = ({ seed }: { seed?: Seed }): string | null => seed?.toString() ?? null;
