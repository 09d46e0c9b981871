import type { Solver } from '../core/solvers/index.js';
import type { Algorithm, Direction } from '../core/types.js';
import type { EditTool } from '../editor/rules/tools.js';
import type { AllLabels } from './types.js';

const WAYS: Record<Direction, string> = {
  up: '上',
  right: '右',
  down: '下',
  left: '左',
  'up-right': '右上',
  'down-right': '右下',
  'down-left': '左下',
  'up-left': '左上',
};

const METHODS: Record<Algorithm | Solver, string> = {
  backtracker: '走向未到过的格子，无路可走时原路退回。',
  prim: '向外生长，每次随机连上边缘的一格。',
  kruskal: '按随机顺序拆墙，会形成环路的除外。',
  wilson: '随机游走直到碰上迷宫，再去掉环路，凿出这条路。',
  'aldous-broder': '随机游走，只在进入新格子时凿墙。',
  'hunt-and-kill': '走到无路可走，再去找第一个遗漏的格子。',
  'growing-tree': '随机决定从最新的格子还是任意一格继续生长。',
  eller: '逐行连接格子，并让每一组都通向下一行。',
  sidewinder: '沿一行凿出一段通道，再为它开一个出口。',
  'binary-tree': '每个格子在两面墙中随机拆掉一面。',
  division: '用带一扇门的墙把每个房间一分为二。',
  bfs: '先搜索一步之内的格子，再搜索两步之内的，依此类推。',
  dfs: '沿一条通道走到底，再试下一条。',
  astar: '优先搜索看起来离终点最近的地方。',
  'wall-follower': '一只手始终扶着墙走。有环路时，这面墙可能到不了终点。',
  'dead-end-fill': '不断填平死路，剩下的是通路和可能存在的环路。',
};

const TOOLS: Record<EditTool, [name: string, help: string]> = {
  path: ['通道', '拖动可凿出通道，点按一面墙可拆除或砌上。'],
  wall: ['墙', '沿格线拖动可砌墙，点按一面墙可拆除或砌上。'],
  start: ['起点', '点按格子，把起点放到那里。'],
  goal: ['终点', '点按格子，把终点移到那里。'],
  extraGoal: ['加终点', '点按格子可添加或移除终点，到达任一终点即通关。'],
  coin: ['金币', '点按格子可添加或移除金币。'],
  door: ['门', '点按两格之间可添加或移除一扇门及其钥匙。'],
  key: ['钥匙', '点按钥匙选中它，再点按格子把它移过去。'],
  erase: ['擦除', '点按金币、钥匙、门、终点、机关或桥即可移除。'],
  pan: ['移动', '放大后拖动查看。使用任何工具时，都可用双指移动和缩放。'],
};

const BORDERS = { top: '顶行', bottom: '底行', left: '左列', right: '右列', ring: '外环' };

const PIECE_HELP = {
  cell: '点按格子可添加或移除这种机关，拖动可移动它。',
  passage: '点按两格之间可添加这种机关，再点按一次可让它掉头。',
  pair: '依次点按两个格子放置两端，点按任一端可移除整对。',
};

function time(elapsedMs: number): string {
  const seconds = Math.floor(elapsedMs / 1000);
  return `${seconds < 60 ? '' : `${Math.floor(seconds / 60)} 分 `}${seconds % 60} 秒`;
}

export const functions = {
  time,
  move: (direction) => `向${WAYS[direction]}移动`,
  stars: (count) => `三星中获得 ${count} 星`,
  moves: (count) => `${count} 步`,
  timeTaken: (elapsedMs) => `用时：${time(elapsedMs)}`,
  level: (level) => `第 ${level} 关`,
  score: (score) => `得分 ${score}`,
  bestScore: (score) => `最高 ${score}`,
  bestMoves: (moves) => `最少：${moves} 步`,
  bestTime: (elapsedMs) => `最快：${time(elapsedMs)}`,
  bestRun: (moves, elapsedMs) => `最佳：${moves} 步，${time(elapsedMs)}`,
  place: (row, column) => `第 ${row} 行，第 ${column} 列`,
  lies: (name, direction, place) =>
    direction ? `${name}在${WAYS[direction]}方，${place}。` : `${name}就在这里。`,
  standing: (place, open) => `${place}。可走：${open.map((way) => WAYS[way]).join('、') || '无'}。`,
  movesOfFewest: (moves, fewest) => `${moves} 步（最少 ${fewest} 步）`,
  legs: (legs) => legs.map(({ direction, steps }) => `向${WAYS[direction]} ${steps} 步`).join('，'),
  ringPlace: (ring, place) => (ring ? `第 ${ring} 环，第 ${place} 格` : '中心'),
  bump: (direction) => `${WAYS[direction]}方是墙。`,
  reached: (label) => `${label}。`,
  nextStep: (direction) => `提示：向${WAYS[direction]}走。`,
  waits: (count) => `等待 ${count} 次`,
  numbered: (label, number) => `${number} 号${label}`,
  barred: (direction) => `${WAYS[direction]}方暂时不能通行。`,
  key: (door) => `${['紫色圆形', '青色三角', '橙色方形', '粉色菱形'][door]}钥匙`,
  coins: (held, all) => `金币 ${held}/${all}`,
  keys: (held, all) => `钥匙 ${held}/${all}`,
  locked: (direction, key) => `${WAYS[direction]}方的门锁着，需要${key}。`,
  coinsRule: (count) => `收集全部 ${count} 枚金币，终点才会开启。`,
  clockRule: (timeLimitMs) => `从第一步算起，你有 ${time(timeLimitMs + 999)}。`,
  contestRule: (timeLimitMs) =>
    timeLimitMs
      ? `只有一次机会。点“开始”后你有 ${time(timeLimitMs + 999)}，计时不会暂停。`
      : '只有一次机会。从点“开始”起计时，直到走出迷宫。',
  streak: (days) => `连胜 ${days} 天`,
  nextMaze: (hours, minutes) => `${hours ? `${hours} 小时 ` : ''}${minutes} 分钟后更新`,
  turnOf: (turn, turns) => `第 ${turn} 步，共 ${turns} 步`,
  coinsLeft: (count) => `再收集 ${count} 枚金币，终点才会开启。`,
  underBridge: (directions) => `向${directions.map((way) => WAYS[way]).join('、')}可从桥下穿过。`,
  timeLeft: (seconds) => `还剩 ${seconds} 秒。`,
  pelletsLeft: (count) => `剩余 ${count} 颗`,
  lives: (count) => `${count} 条命`,
  length: (length) => `长度 ${length}`,
  growTo: (length) => `吃食物变长，不要撞上。长度达到 ${length} 即获胜。`,
  head: (row, column) => `位置 ${column}, ${row}`,
  slid: (tile, direction) => `${tile} 号向${WAYS[direction]}滑动。`,
  blank: (place, beside) =>
    `空格在${place}。可滑动：${beside.map(({ tile, direction }) => `${tile} 号向${WAYS[direction]}`).join('，')}。`,
  tileRow: (row, tiles) => `第 ${row} 行：${tiles.map((tile) => tile || '空格').join('、')}。`,
  nextSlide: (tile, direction) => `提示：把 ${tile} 号向${WAYS[direction]}滑。`,
  times: (factor) => `${factor} 倍`,
  explain: (method) => METHODS[method],
  step: (step, steps) => `第 ${step} 步，共 ${steps} 步`,
  wallsChanged: (count) => `已改动 ${count} 面墙`,
  cellsSearched: (count) => `已搜索 ${count} 格`,
  routeFound: (moves) => (moves === null ? '已放弃，但其实有路可走' : `路线：${moves} 步`),
  toolName: (tool) => TOOLS[tool][0],
  toolHelp: (tool) => TOOLS[tool][1],
  winnable: (moves) => `${moves} 步可以通关。`,
  cellsCutOff: (count) => `${count} 格无法到达。`,
  doorway: (direction, key) => `${WAYS[direction]}方有门，需要${key}。`,
  keyInHand: (key) => `已选中${key}。`,
  resize: (border, gains) => `${gains ? '增加' : '删除'}${BORDERS[border]}`,
  sized: (rows, cols) => (cols === null ? `共 ${rows} 环。` : `宽 ${cols} 格，高 ${rows} 格。`),
  pieceHelp: (on) => PIECE_HELP[on],
  pairEnd: (name, otherPlace) => `${name}，另一端在${otherPlace}。`,
  inPassage: (name, direction, pointsAway) =>
    `${WAYS[direction]}方有${name}，${pointsAway ? '朝外' : '朝向此格'}。`,
  ruleSwitched: (name, isOn) => `${name}已${isOn ? '开启' : '关闭'}。`,
  ruleRefuses: (cause) => `无法这样改动：${cause}`,
  mazeNumber: (number) => `迷宫 ${number}`,
  answerTo: (title) => `答案：${title}`,
  sheet: (number, sheets) => `第 ${number} 页，共 ${sheets} 页`,
  mazeCount: (count) => `共 ${count} 个迷宫`,
  answerTurns: (turns) =>
    turns
      .map(
        ({ turn, times }) =>
          (turn === 'wait' ? '等待' : WAYS[turn]) + (times > 1 ? `×${times}` : ''),
      )
      .join('、'),
} satisfies Partial<AllLabels>;
