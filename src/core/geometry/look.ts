/** How a maze looks unless told otherwise: shared by the game, the static drawing and the SVG file. */
export const LOOK = {
  /** Room round the board, in cells, for the outer wall and a little air. */
  margin: 0.5,
  wallWidth: 0.12,
  player: '#e5484d',
  playerRadius: 0.3,
  goal: '#2f7df6',
  deckOpacity: 0.28,
  solution: '#12a06b',
  solutionWidth: 0.2,
};
