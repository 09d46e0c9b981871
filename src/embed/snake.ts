import { Snake } from '../games/snake/Snake.js';
import type { SnakeProps } from '../games/snake/types.js';
import { defineElement } from './element.js';
import { flag, number, propertyOnly } from './forms.js';
import { shareCode } from './maze-forms.js';
import { picture } from './node-forms.js';
import { realTimeForms, viewForms } from './shared-forms.js';

export type { SnakeGameElement, SnakeGameEvents } from './types.js';

defineElement<SnakeProps & { code?: SnakeProps['grid'] }>('snake-game', Snake, {
  ...realTimeForms,
  ...viewForms,
  grid: propertyOnly,
  code: shareCode(),
  foodCount: number,
  wrap: flag,
  autoplay: flag,
  foodMarker: picture,
});
