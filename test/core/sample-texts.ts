/** A small maze of each kind of text. */
export const SAMPLES = {
  posts: '+---+---+---+\n| S     |   |\n+---+   +   +\n|         G |\n+---+---+---+',
  'posts with gaps': '+-+-+-+\n    | |\n+-+ + +\n|      \n+-+-+-+',
  'posts of dots': '.--.--.\n|S    |\n.  .  .\n|  |G |\n.--.--.',
  'blocks and spaces': '#######\n  #   #\n# # # #\n#   #  \n#######',
  'blocks and dots': 'S..#.\n.#...\n.#.#G',
  digits: '00100\n10001\n00100',
  'a table of digits': '0,0,1,0\n1,0,0,0\n0,0,1,0',
  underscores: ' _ _ _\n|_  | |\n|  _  |\n|_|_ _|',
  'box-drawing characters': '┌───┬─┐\n├─╴ ╵ │\n│ ┌─╴ │\n└─┴───┘',
  'a Moving AI map': 'type octile\nheight 3\nwidth 4\nmap\n..@.\nT...\n..@.',
};
