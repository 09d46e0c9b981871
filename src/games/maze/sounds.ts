import { STEP, tune, type Note } from '../../shell/feedback/sound.js';
import { passedTo, type Step } from './rules/state.js';

export const PICK_UP = /* @__PURE__ */ tune(0.06, 988, 1319);
export const WARNING: Note[] = [
  [880, 0, 0.08],
  [880, 0.16, 0.08],
];
export const TIME_UP = /* @__PURE__ */ tune(0.16, 880, 880, 880, 220);
const LONGEST_SOUND_S = 3;
const SLIDE: Note[] = [[420, 0, 0.16, 640]];

/** The rules' own sounds, one after another, or else that of a step or a slide. */
export function soundOf(step: Step | undefined): readonly Note[] {
  const notes: Note[] = [];
  let start = 0;
  for (const { hz, ms } of step?.played?.effects.flatMap(({ sound = [] }) => sound) ?? []) {
    if (start > LONGEST_SOUND_S) break;
    if (ms) notes.push([hz, start, ms / 1000]);
    start += ms / 1000;
  }
  if (notes.length) return notes;
  return step && passedTo(step).length > 1 ? SLIDE : STEP;
}
