import { useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import * as kit from 'react-maze-kit';
import 'react-maze-kit/styles.css';

const app = document.getElementById('app');
let root;
let game;

/** The usual React maze: one line for each wall. Its walls are worked out beforehand, and not timed. */
function Lines({ size, walls }) {
  return (
    <svg viewBox={`0 0 ${size} ${size}`} width={600} stroke="#000" strokeWidth={0.12}>
      {walls.map(([x1, y1, x2, y2], key) => (
        <line key={key} x1={x1} y1={y1} x2={x2} y2={y2} />
      ))}
    </svg>
  );
}

/** The least that a key can do in React, to show how much of its time is the machine's own. */
function Counter() {
  const [count, setCount] = useState(0);
  return (
    <button ref={(button) => button?.focus()} onKeyDown={() => setCount(count + 1)}>
      {count}
    </button>
  );
}

function wallsOf(grid) {
  return [...kit.cellsOf(grid)].flatMap(({ x, y }) => {
    const open = kit.exitsOf(grid, { x, y }).map(({ direction }) => direction);
    return [
      !open.includes('right') && [x + 1, y, x + 1, y + 1],
      !open.includes('down') && [x, y + 1, x + 1, y + 1],
    ].filter(Boolean);
  });
}

function Played({ name, expose, ...props }) {
  const [useGame, View] = [kit[`use${name}`], kit[`${name}View`]];
  const played = useGame(props);
  expose(played);
  return <View {...props} game={played} />;
}

const frame = () => new Promise(requestAnimationFrame);
/** A message posted from a frame callback arrives once that frame's style, layout and paint are done. */
const afterPaint = () =>
  new Promise((done) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = done;
    port2.postMessage(0);
  });

/** The main thread's time for some work and the frame that shows it. It starts in a frame, so that no waiting counts. */
async function timeToPaint(work) {
  await frame();
  const start = performance.now();
  flushSync(work);
  await afterPaint();
  return performance.now() - start;
}

async function mount(element) {
  root?.unmount();
  await frame();
  root = createRoot(app);
  return timeToPaint(() => root.render(element));
}

const play = (name, props) =>
  mount(<Played name={name} expose={(latest) => (game = latest)} {...props} />);

async function frameGaps(count, each) {
  const stamps = [];
  for (let at = 0; at <= count; at++) {
    stamps.push(await frame());
    each?.(at);
  }
  return stamps.slice(1).map((stamp, at) => stamp - stamps[at]);
}

window.bench = {
  mountMaze: (size, seed) => mount(<kit.Maze size={size} seed={seed} />),
  mountLines: (size, seed) =>
    mount(<Lines size={size} walls={wallsOf(kit.generateMaze({ size, seed }))} />),

  /** Times 40 moves along the solution, after `skip` that are not timed. */
  async moves(size, seed, skip) {
    await play('Maze', { size, seed });
    const route = kit.directionsOf(game.grid, game.getSolution());
    flushSync(() => route.slice(0, skip).forEach(game.move));
    const times = [];
    for (const way of route.slice(skip, -1).slice(0, 40))
      times.push(await timeToPaint(() => game.move(way)));
    return times;
  },

  async walkingFrames(props) {
    await play('Maze', { size: 1000, seed: 'frames', ...props });
    const route = kit.directionsOf(game.grid, game.getSolution());
    // Solving is the benchmark's own work, and must not land in a frame that counts.
    await frameGaps(5);
    return frameGaps(240, (at) => at % 2 || game.move(route[at / 2]));
  },

  /** The shortest win of a hard puzzle, with time for each turn's glide. */
  async puzzleFrames(rule, props) {
    await play('Maze', { rules: [kit[rule]()], challenge: 1, seed: 'frames', ...props });
    const turns = kit.solveTurns(game.grid);
    await frameGaps(5);
    const take = (turn) => (turn === 'wait' ? game.wait() : game.move(turn));
    return frameGaps(240, (at) => at % 12 || take(turns[at / 12]));
  },

  /** A real-time game in motion, started again whenever it ends. */
  async playingFrames(name, props) {
    await play(name, { seed: 'frames', ...props });
    return frameGaps(180, (at) => {
      if (game.status === 'lost') game.restart();
      if (at % 20 === 0) game.move(['right', 'down', 'left', 'up'][(at / 20) % 4]);
    });
  },

  /** A drag that crosses a cell in each frame. */
  async dragFrames(options, theme) {
    const grid = options.seed ? kit.generateMaze(options) : kit.blankMaze(options);
    let changes = 0;
    await mount(<kit.MazeEditor defaultGrid={grid} theme={theme} onChange={() => changes++} />);
    const board = app.querySelector('[data-part=board]');
    const { left, top, width, height } = board.getBoundingClientRect();
    const point = (type, at) =>
      board.dispatchEvent(
        new PointerEvent(type, {
          bubbles: true,
          isPrimary: true,
          clientX: left + width * (0.5 + 0.3 * Math.cos(at / 30)),
          clientY: top + height * (0.5 + 0.3 * Math.sin(at / 30)),
        }),
      );
    point('pointerdown', 0);
    await frameGaps(5);
    const gaps = await frameGaps(180, (at) => point('pointermove', at));
    point('pointerup', 180);
    if (changes !== 1) throw new Error('The drag has drawn nothing.');
    return gaps;
  },

  /** Notes, for each real key from now on, the time from its press to the end of the next frame. */
  async timeKeys(name, { rule, ...props } = {}) {
    if (rule) props.rules = [kit[rule]()];
    if (name === 'Counter') await mount(<Counter />);
    else await play(name, { seed: 'keys', autoFocus: true, ...props });
    await frameGaps(30);
    window.keyTimes = [];
    async function note({ timeStamp }) {
      await frame();
      await afterPaint();
      window.keyTimes.push(performance.now() - timeStamp);
    }
    addEventListener('keydown', note, true);
  },

  /** The changes made to the page in a second by something that plays itself below the screen. */
  async changesOffScreen(name, props) {
    const Component = kit[name];
    await mount(
      <div style={{ paddingTop: '200vh' }}>
        <Component autoplay {...props} />
      </div>,
    );
    await frameGaps(10);
    let changes = 0;
    const observer = new MutationObserver((records) => (changes += records.length));
    observer.observe(app, {
      subtree: true,
      attributes: true,
      childList: true,
      characterData: true,
    });
    await frameGaps(60);
    observer.disconnect();
    return changes;
  },

  /** From a share code in which every `nth` cell is a goal, or only the last, to its first paint. */
  mountCode(size, nth) {
    const maze = kit.generateMaze({ size, seed: 'goals' });
    const goals = nth ? [...kit.cellsOf(maze)].filter((_, at) => at % nth === nth - 1) : maze.goals;
    const code = kit.encodeMaze(kit.editMaze(maze, { goals }));
    const Decoded = () => <kit.Maze grid={kit.decodeMaze(code)} />;
    return mount(<Decoded />);
  },

  async labFrames(props) {
    await mount(<kit.MazeLab size={100} autoplay {...props} />);
    return frameGaps(180);
  },

  /** At this speed every frame of 60 a second holds one tick. */
  async chaseTicks(size) {
    await play('Chase', { size, seed: 'ticks', speed: 9, wallDensity: 0, monsters: 0 });
    const times = [];
    for (let tick = 0; tick < 60; tick++) {
      const began = await new Promise((done) => requestAnimationFrame(done));
      game.move(['right', 'down', 'left', 'up'][Math.floor(Math.sqrt(4 * tick)) % 4]);
      await afterPaint();
      times.push(performance.now() - began);
    }
    return times;
  },
};
