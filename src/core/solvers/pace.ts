const FASTEST_TICK_MS = 32;
const TOTAL_MS = 12_000;

/** How a game that solves itself plays its moves: `stride` of them every `tickMs`. */
export interface Pace {
  readonly tickMs: number;
  readonly stride: number;
}

/** One move every `stepMs`, or as much faster as it takes to finish in twelve seconds. */
export function paceFor(moves: number, stepMs: number): Pace {
  const stride = Math.ceil((moves * FASTEST_TICK_MS) / TOTAL_MS);
  return { stride, tickMs: Math.min(stepMs, (TOTAL_MS * stride) / moves) };
}
