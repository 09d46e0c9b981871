import type { ViewProps } from '../shell/parts/types.js';
import type {
  GameOptions,
  HelpOptions,
  RealTimeOptions,
  SaveOptions,
} from '../shell/state/types.js';
import {
  callback,
  choice,
  controls,
  exactText,
  flag,
  json,
  number,
  size,
  text,
  type Forms,
} from './forms.js';
import { renderer } from './node-forms.js';

export const viewForms = {
  controls,
  fit: choice,
  theme: choice,
  renderResult: renderer,
  renderActions: renderer,
  sound: flag,
  labels: json,
  autoFocus: flag,
  onExit: callback,
  onError: callback,
} satisfies Forms<ViewProps<object>>;

const gameForms = {
  size,
  seed: exactText,
  paused: flag,
  storageKey: exactText,
  onStart: callback,
  onWin: callback,
  onNewGame: callback,
  onRestart: callback,
  onSaveError: callback,
} satisfies Forms<GameOptions<unknown>>;

export const turnBasedForms = {
  ...gameForms,
  initialSave: text,
  onSave: callback,
  onUndo: callback,
  onHint: callback,
} satisfies Forms<GameOptions<unknown> & SaveOptions & HelpOptions>;

export const realTimeForms = {
  ...gameForms,
  speed: number,
  onScore: callback,
  onLose: callback,
} satisfies Forms<RealTimeOptions<unknown, unknown>>;
