import type { ReactNode } from 'react';
import {
  GameBoard,
  GameMessage,
  GameStats,
  Maze,
  useGameButton,
  type MazeResult,
} from 'react-maze-kit';
import 'react-maze-kit/styles.css';
import './recipe.css';

function Button({
  name,
  children,
}: {
  name: Parameters<typeof useGameButton>[0];
  children?: ReactNode;
}) {
  const { label, props } = useGameButton(name);
  return (
    <button
      {...props}
      aria-label={label}
      className={children ? 'main' : undefined}
      style={{ minWidth: 64 }}
    >
      {children ?? label}
    </button>
  );
}

function verdictOn({ assisted, moves, optimalMoves }: MazeResult): string {
  if (assisted) return 'With help. Now try it by yourself.';
  return moves > optimalMoves
    ? `A detour of ${moves - optimalMoves} blocks.`
    : 'By the shortest way.';
}

export function OwnButtons() {
  return (
    <Maze
      className="recipe screen"
      fit="contain"
      size={8}
      seed="mine"
      theme="paper"
      // Only what has a button has a key.
      controls={{ shortcuts: ['undo', 'hint'] }}
      labels={{ won: 'Delivered!' }}
      renderResult={(result) => <p>{verdictOn(result)}</p>}
    >
      <header className="row">
        <GameStats style={{ width: 170 }} />
        <Button name="undo" />
        <Button name="hint" />
      </header>
      <GameBoard />
      <GameMessage />
      <div className="row" dir="ltr">
        <Button name="left">←</Button>
        <Button name="up">↑</Button>
        <Button name="down">↓</Button>
        <Button name="right">→</Button>
      </div>
    </Maze>
  );
}
