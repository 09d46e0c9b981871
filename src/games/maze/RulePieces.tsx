'use client';
import { useRef, type ReactElement, type ReactNode } from 'react';
import { exists } from '../../core/board.js';
import type { Point } from '../../core/geometry/geometry.js';
import { geometryOf } from '../../core/geometry/index.js';
import { pointText } from '../../core/geometry/paths.js';
import type { Maze } from '../../core/grid.js';
import { definitionOf, engineOf, type ShownPiece } from '../../core/play/engine.js';
import { floorArt } from '../../core/play/shown.js';
import type { MazeArtwork } from '../../drawing/artwork.js';
import { glide, STEP_TIMING, wayThrough, type Stop } from '../../drawing/motion.js';
import { PieceArt, pieceAttributes, PlacedParts } from '../../drawing/RuleArt.js';
import { useBeforePaint } from '../../shell/hooks.js';
import type { Step } from './rules/state.js';

/** A piece that moves by itself takes this long for a cell, and waits for the player to arrive first. */
const PIECE_STEP_MS = 140;
const LONGEST_MOVE_MS = 600;
/** How many cells of a floor are looked through for one that shows what it is. */
const FLOOR_SAMPLES = 16;

/** The cells by which a piece came to where it stands in a step, from where it stood before. */
function wayOf({ kind, group }: ShownPiece, { played, previous }: Step): number[] {
  const isSame = (other: { kind: string; group: number }): boolean =>
    other.kind === kind && other.group === group;
  const via =
    played?.effects.flatMap(({ moved = [] }) => moved.filter(isSame).flatMap((move) => move.via)) ??
    [];
  const before = previous?.scene.pieces.find(isSame);
  return before && via.length ? [before.cell, ...via] : [];
}

interface RulePieceProps {
  readonly maze: Maze;
  readonly step: Step;
  readonly piece: ShownPiece;
  readonly artwork: MazeArtwork | undefined;
  /** The time that a turn has, while the solver makes them. */
  readonly turnMs?: number;
}

function RulePiece({ maze, step, piece, artwork, turnMs }: RulePieceProps): ReactElement {
  const ref = useRef<SVGGElement>(null);
  const last = useRef<{ step: Step; animation?: Animation }>({ step });
  useBeforePaint(() => {
    const before = last.current;
    if (before.step === step) return;
    before.animation?.cancel();
    const isUndo = before.step.previous === step;
    const cells = isUndo ? wayOf(piece, before.step).reverse() : wayOf(piece, step);
    const [x, y] = geometryOf(maze.lattice).center(piece.cell);
    const way = wayThrough(maze.lattice, cells).map(([atX, atY, isHidden]): Stop => [
      atX - x,
      atY - y,
      isHidden,
    ]);
    const delay = isUndo ? 0 : STEP_TIMING.duration;
    const duration = Math.min(LONGEST_MOVE_MS, PIECE_STEP_MS * (cells.length - 1));
    const timing = turnMs ? { delay: turnMs / 3, duration: turnMs / 1.5 } : { delay, duration };
    last.current = { step, animation: glide(ref.current, way, { ...timing, fill: 'backwards' }) };
  });
  return (
    <g ref={ref} {...pieceAttributes(piece)}>
      <PieceArt maze={maze} piece={piece} artwork={artwork} />
    </g>
  );
}

interface RulePiecesProps extends Omit<RulePieceProps, 'piece'> {
  readonly hasSeen: (cell: number) => boolean;
}

/** The rules' pieces as they stand now. One that has just moved leaves tracks, which show its steps where nothing glides. */
export function RulePieces({ hasSeen, ...shared }: RulePiecesProps): ReactElement {
  const { maze, step } = shared;
  const { center } = geometryOf(maze.lattice);
  const counts = new Map<string, number>();
  const keyed = step.scene.pieces.map((piece) => {
    const name = `${piece.kind} ${piece.group}`;
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return { piece, key: `${name} ${counts.get(name)}` };
  });
  const tracks = step.scene.pieces.flatMap((piece) =>
    wayOf(piece, step).slice(0, -1).filter(hasSeen),
  );
  return (
    <g pointerEvents="none">
      {tracks.length > 0 && (
        <path
          d={tracks.map((cell) => `M${pointText(center(cell))}m-.08 0h0m.16 0h0`).join('')}
          stroke="currentColor"
          strokeOpacity={0.3}
          strokeWidth={0.13}
        />
      )}
      {keyed.map(
        ({ piece, key }) =>
          (hasSeen(piece.cell) || hasSeen(piece.to ?? piece.cell)) && (
            <RulePiece key={key} piece={piece} {...shared} />
          ),
      )}
    </g>
  );
}

interface RuleSampleProps extends Pick<RulePieceProps, 'maze' | 'artwork'> {
  readonly rule: string;
  readonly pieces: readonly ShownPiece[];
}

/** What Help shows of a rule: a cut-out of its floor if it has one, and else of its first piece. */
export function RuleSample({ maze, rule, pieces, artwork }: RuleSampleProps): ReactNode {
  const { center } = geometryOf(maze.lattice);
  const cutOut = ([x, y]: Point, content: ReactNode): ReactElement => (
    <svg x={-0.5} y={-0.5} width={1} height={1} viewBox={`${x - 0.5} ${y - 0.5} 1 1`}>
      {content}
    </svg>
  );
  if (definitionOf(maze.rules!.find(({ name }) => name === rule)!).floor) {
    const cells = [...maze.cells.keys()]
      .filter((cell) => exists(maze, cell))
      .slice(0, FLOOR_SAMPLES);
    const [richest] = cells
      .map((cell) => ({ cell, parts: floorArt(maze, [cell]) }))
      .sort((a, b) => b.parts.length - a.parts.length);
    return cutOut(center(richest.cell), <PlacedParts parts={richest.parts} />);
  }
  const piece = pieces.find((each) => each.rule === rule);
  if (!piece) return <circle r={0.12} />;
  return cutOut(
    engineOf(maze).placementsOf(maze, piece)[0].at,
    <PieceArt maze={maze} piece={piece} artwork={artwork} />,
  );
}
