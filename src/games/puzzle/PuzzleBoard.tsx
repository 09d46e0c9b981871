'use client';
import { memo, useId, useRef, type ReactElement } from 'react';
import { PLAIN_DIRECTIONS } from '../../core/direction.js';
import { glide } from '../../drawing/motion.js';
import type { Paint } from '../../drawing/paint.js';
import { useBeforePaint } from '../../shell/hooks.js';
import { ICONS } from '../../shell/parts/icons.js';
import { directionOf, type PuzzleState } from './rules/index.js';
import { Sunrise } from './Sunrise.js';
import type { LoadedImage } from './useImage.js';

const GLIDE_MS = 140;
const SHUFFLE_MS = 380;
const GAP = 0.015;

/** What the tiles show: the picture, the picture with small numbers, or large numbers alone. */
export type Face = 'picture' | 'both' | 'numbers';

interface TileProps {
  readonly tile: number;
  readonly x: number;
  readonly y: number;
  readonly cols: number;
  readonly face: Face;
  readonly pictureId: string;
  readonly paint: Paint;
  readonly onPress?: (tile: number) => void;
}

const Tile = memo(function Tile({
  tile,
  x,
  y,
  cols,
  face,
  pictureId,
  paint,
  onPress,
}: TileProps): ReactElement {
  const ref = useRef<SVGGElement>(null);
  const last = useRef({ x, y });
  useBeforePaint(() => {
    const from = last.current;
    last.current = { x, y };
    const steps = Math.abs(from.x - x) + Math.abs(from.y - y);
    if (steps)
      glide(
        ref.current,
        [
          [from.x, from.y],
          [x, y],
        ],
        { duration: steps > 1 ? SHUFFLE_MS : GLIDE_MS, easing: 'ease-out' },
      );
  }, [x, y]);

  const side = 1 - 2 * GAP;
  const large = face === 'numbers';
  return (
    <g ref={ref} transform={`translate(${x} ${y})`}>
      <rect x={GAP} y={GAP} width={side} height={side} fill={paint.tile} />
      {!large && (
        // Drawn large and scaled down, since Firefox clips a small picture too coarsely.
        <g transform={`translate(${GAP} ${GAP}) scale(${side / 1000})`}>
          <svg
            width={1000}
            height={1000}
            viewBox={`${((tile - 1) % cols) + GAP} ${(((tile - 1) / cols) | 0) + GAP} ${side} ${side}`}
            pointerEvents="none"
          >
            <use href={`#${pictureId}`} />
          </svg>
        </g>
      )}
      {paint.background && (
        <rect
          x={2 * GAP}
          y={2 * GAP}
          width={1 - 4 * GAP}
          height={1 - 4 * GAP}
          rx={GAP}
          stroke={paint.wall}
          strokeWidth={2 * GAP}
        />
      )}
      {/* The picture stays outside the part, whose bounding box would otherwise take in all of it. */}
      <g
        className="rmk-tile"
        data-part="tile"
        data-tile={tile}
        data-x={x}
        data-y={y}
        onClick={() => onPress?.(tile)}
      >
        <rect width={1} height={1} pointerEvents="fill" />
        {face !== 'picture' && (
          // Scaled down, since browsers enlarge or misplace very small type.
          <g
            transform={
              large
                ? 'translate(.5 .5) scale(.02)'
                : `translate(.24 .24) scale(${cols > 5 ? 0.014 : 0.01})`
            }
          >
            {!large && <circle r={15} fill="#1c2024cc" />}
            <text y={6.4} fill="#fff" fontSize={18} fontWeight={600} textAnchor="middle">
              {tile}
            </text>
          </g>
        )}
      </g>
    </g>
  );
});

interface PuzzleBoardProps extends Pick<TileProps, 'face' | 'paint' | 'onPress'> {
  readonly state: PuzzleState;
  readonly image: LoadedImage | undefined;
  readonly onPressPicture: () => void;
  readonly peeking: boolean;
}

/** Where a picture must lie to fill the board. Browsers ignore `slice` for an SVG that has only a viewBox. */
function covering(cols: number, rows: number, ratio: number): Record<string, number | string> {
  const [width, height] = [Math.max(cols, rows * ratio), Math.max(rows, cols / ratio)];
  return {
    x: (cols - width) / 2,
    y: (rows - height) / 2,
    width,
    height,
    preserveAspectRatio: 'none',
  };
}

export function PuzzleBoard({
  state,
  image,
  peeking,
  face,
  paint,
  onPress,
  onPressPicture,
}: PuzzleBoardProps): ReactElement {
  const pictureId = `${useId().replace(/\W/g, '')}picture`;
  const { lattice, tiles, plan } = state;
  const { cols, rows, cellAt } = lattice;
  const hinted = state.hinting && plan && cellAt(tiles.indexOf(plan.tile));
  const shown = face !== 'numbers';
  return (
    <>
      <defs>
        <g id={pictureId}>
          {/* Whatever lies under a transparent picture must not show through it. */}
          <rect width={cols} height={rows} fill={paint.tile} />
          {image ? (
            <image href={image.url} {...covering(cols, rows, image.ratio)} />
          ) : (
            shown && <Sunrise width={cols} height={rows} />
          )}
        </g>
      </defs>
      {/* In the order of their numbers, so that a move changes one tile and reorders none. */}
      {tiles.map(
        (_, tile) =>
          tile > 0 && (
            <Tile
              key={tile}
              tile={tile}
              {...cellAt(tiles.indexOf(tile))}
              cols={cols}
              face={face}
              pictureId={pictureId}
              paint={paint}
              onPress={onPress}
            />
          ),
      )}
      {shown && (peeking || state.status === 'won') && (
        <use className="rmk-whole" href={`#${pictureId}`} onClick={onPressPicture} />
      )}
      {hinted && (
        <g
          data-part="hint"
          data-x={hinted.x}
          data-y={hinted.y}
          transform={`translate(${hinted.x + 0.5} ${hinted.y + 0.5}) scale(.022) rotate(${90 * PLAIN_DIRECTIONS.indexOf(directionOf(state, plan.tile))})`}
          stroke="#fff"
          strokeWidth={2}
          pointerEvents="none"
        >
          <circle r={13} fill={paint.solution} />
          <path d={ICONS.arrow} transform="translate(-12 -12)" />
        </g>
      )}
    </>
  );
}
