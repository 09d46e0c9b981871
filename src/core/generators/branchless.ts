// A generator's choices are random, so a branch on one is mispredicted half the time. These use bits.

/** 1 if two whole numbers, neither negative, differ; otherwise 0. */
export const differ = (a: number, b: number): number => (0 - (a ^ b)) >>> 31;

export const either = (bit: number, ifSet: number, ifClear: number): number =>
  ifClear ^ ((ifSet ^ ifClear) & (0 - bit));

/** 1 if more than one bit is set; otherwise 0. */
export const isFork = (choices: number): number => differ(choices & (choices - 1), 0);
