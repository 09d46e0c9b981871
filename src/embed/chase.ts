import { Chase } from '../games/chase/Chase.js';
import type { ChaseProps } from '../games/chase/types.js';
import { defineElement } from './element.js';
import { choice, drawnText, number, propertyOnly } from './forms.js';
import { shareCode } from './maze-forms.js';
import { picture, pictureList } from './node-forms.js';
import { realTimeForms, viewForms } from './shared-forms.js';

export type { ChaseGameElement, ChaseGameEvents } from './types.js';

defineElement<ChaseProps & { code?: ChaseProps['grid'] }>('chase-game', Chase, {
  ...realTimeForms,
  ...viewForms,
  mode: choice,
  layout: choice,
  wallDensity: number,
  grid: propertyOnly,
  code: shareCode(),
  map: drawnText,
  monsters: number,
  player: picture,
  facing: choice,
  monsterMarkers: pictureList,
});
