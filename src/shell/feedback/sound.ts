/** A pitch in hertz, when it begins and how long it lasts in seconds, and a pitch to slide to. */
export type Note = readonly [pitch: number, start: number, length: number, slideTo?: number];

const VOLUME = 0.16;

/** Notes that follow each other at an even pace. */
export const tune = (length: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch, at) => [pitch, at * length, at < pitches.length - 1 ? length : 3 * length]);

export const STEP: Note[] = [[520, 0, 0.04]];
export const BUMP: Note[] = [[170, 0, 0.09, 90]];
export const WIN = /* @__PURE__ */ tune(0.09, 523, 659, 784, 1047);
export const LOSE: Note[] = [
  [440, 0, 0.2, 330],
  [330, 0.2, 0.45, 110],
];

function playNotes(context: BaseAudioContext, notes: readonly Note[]): void {
  for (const [pitch, start, length, slideTo = pitch] of notes) {
    const from = context.currentTime + start;
    const until = from + length;
    const oscillator = context.createOscillator();
    const envelope = context.createGain();
    oscillator.type = 'triangle';
    oscillator.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slideTo, until);
    // A note that began or ended at full volume would click.
    envelope.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(VOLUME, from + 0.005)
      .exponentialRampToValueAtTime(0.005, until);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.onended = () => envelope.disconnect();
    oscillator.start(from);
    oscillator.stop(until);
  }
}

export interface Speaker {
  /** To be called on every gesture: browsers differ in which ones may start sound. */
  wake(): void;
  /** The same for a key. Opening the audio device takes longer than a frame, so the key's move is shown first. */
  wakeAfterFrame(): void;
  play(notes: readonly Note[]): void;
  close(): void;
}

/** A sound that had to wait longer than this for the context would no longer match what is seen. */
const STALE_MS = 400;

export function createSpeaker(): Speaker {
  let context: AudioContext | undefined;
  let waiting: readonly Note[] = [];
  let waitingSince = 0;
  let frame = 0;
  let timer: ReturnType<typeof setTimeout>;
  const playWaiting = (): void => {
    if (context?.state !== 'running') return;
    if (performance.now() - waitingSince < STALE_MS) playNotes(context, waiting);
    waiting = [];
  };
  const ignore = (): void => undefined;
  function wake(): void {
    // jsdom has no audio.
    if (typeof AudioContext === 'undefined') return;
    context ??= new AudioContext();
    context.resume().then(playWaiting, ignore);
  }
  return {
    wake,
    wakeAfterFrame() {
      if (context) wake();
      else frame ||= requestAnimationFrame(() => (timer = setTimeout(wake)));
    },
    play(notes) {
      waiting = notes;
      waitingSince = performance.now();
      playWaiting();
    },
    close() {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      frame = 0;
      context?.close().catch(ignore);
      context = undefined;
    },
  };
}
