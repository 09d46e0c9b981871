import type { MazeGrid, RuleList } from '../core/types.js';
import type { MazeArtwork } from '../drawing/artwork.js';
import type { Theme } from '../drawing/themes.js';
import type { RootProps } from '../shell/parts/types.js';
import type { MazeEditorLabels } from './labels.js';
import type { EditTool } from './rules/tools.js';

/** What `MazeEditor` takes. Its grid holds at most 16,384 cells. */
export interface MazeEditorProps extends RootProps {
  /** The maze on show, when the page holds it. Another one can be undone like any edit. */
  grid?: MazeGrid;
  /** The first maze, when the editor holds it. Read once. Default: a blank 10 x 10. */
  defaultGrid?: MazeGrid;
  /** Rules whose pieces are offered as tools, beside the grid's own. One joins the grid when it is first used. Default: none. */
  rules?: RuleList;
  /** The tool that is chosen at first. Read once. Default: `'path'`. */
  defaultTool?: EditTool;
  /** Called once for each press, finished drag, undo or redo that changes the maze. */
  onChange?: (event: { grid: MazeGrid }) => void;
  /** A ready look. Every `--maze-*` variable wins over it. Default: the page's colours. */
  theme?: Theme;
  /** Artwork for the floor, blocks, keys, doors and pieces. Default: the kit's own. */
  artwork?: MazeArtwork;
  /** Replaces any text that is shown or announced. Default: English. */
  labels?: Partial<MazeEditorLabels>;
}
