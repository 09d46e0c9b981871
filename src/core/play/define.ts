import { checkChoice, checkNumber, checkObject, checkTypes, checkWhole } from '../checks.js';
import { refuse } from '../error.js';
import { answerArt } from '../geometry/answer-art.js';
import { floorArt, floorArtOn, pieceArt, placementsOf, shownPieces } from '../geometry/rule-art.js';
import type { Maze } from '../grid.js';
import { LATTICES } from '../shapes/index.js';
import type { MazeRule } from '../types.js';
import type { PieceKind, RuleDefinition } from './definition.js';
import type { Engine, Rule } from './engine.js';
import { blaming } from './faults.js';
import { createGuide } from './guide.js';
import { frozenJson, isPlainObject } from './json.js';
import { makePuzzle, mostPuzzleCells } from './maker.js';
import {
  checkApart,
  checkList,
  checkName,
  checkPieces,
  checkRulesFit,
  kindsOf,
  MAX_KINDS,
  MAX_PIECES,
} from './pieces.js';
import { refereeOf } from './referee.js';
import { review } from './review.js';

const FUNCTIONS = ['states', 'start', 'allows', 'enter', 'afterTurn', 'allowsWin', 'show'] as const;
const SETTINGS = ['name', 'options', 'words', 'pieces', 'floor', 'shapes', 'openness'] as const;
const FLAGS = ['mayTrap', 'canWait'] as const;
const KIND_FIELDS = ['label', 'on', 'count', 'art'];
/** `labels.rules` holds a rule's words and the labels of its kinds side by side, and these for any rule. */
const WORDS_OF_ALL_RULES = ['name', 'help', 'refused', 'lost'];

function withRules(before: Maze, rules: readonly MazeRule[], list: unknown): Maze {
  checkRulesFit(before.lattice, rules);
  const kinds = kindsOf(rules);
  const pieces = checkPieces(before, kinds, list);
  checkApart(before, kinds, pieces);
  const maze = { ...before, rules, pieces };
  // A rule's `start` may throw on pieces that it cannot play, and now is the time to hear of that.
  refereeOf({ ...maze });
  return maze;
}

const ENGINE: Engine = {
  withRules,
  refereeOf,
  createGuide,
  review,
  makePuzzle,
  mostPuzzleCells,
  shownPieces,
  placementsOf,
  pieceArt,
  floorArt,
  floorArtOn,
  answerArt,
};

function checkKind(name: string, kind: PieceKind, words: readonly string[]): PieceKind {
  const path = `pieces.${checkName('A kind of piece', name)}`;
  if (words.includes(name)) refuse('A kind of piece', 'named otherwise than a word', name);
  checkObject(path, kind);
  for (const field of Object.keys(kind)) checkChoice(`each field of ${path}`, field, KIND_FIELDS);
  const { label, on, count, art } = kind;
  if (typeof label !== 'string' || !label.trim()) refuse(`${path}.label`, 'some text', label);
  checkChoice(`${path}.on`, on, ['cell', 'passage', 'pair']);
  checkWhole(`${path}.count`, count, 0, MAX_PIECES);
  if (art != null && typeof art !== 'function') refuse(`${path}.art`, 'a function', art);
  return { label, on, count, art };
}

/** A copy, so that nothing which was checked can change. */
function checkDefinition(given: RuleDefinition<unknown>): RuleDefinition<unknown> {
  const { options, words, floor, shapes, openness } = given;
  // A misspelt function would never be called, and nothing else would show it.
  for (const field of Object.keys(given)) {
    checkChoice<string>('each field', field, [...SETTINGS, ...FLAGS, ...FUNCTIONS]);
  }
  checkTypes('function', given, ...FUNCTIONS);
  checkTypes('boolean', given, ...FLAGS);
  checkObject('words', words);
  if (typeof words.help !== 'string') refuse('words.help', 'a string', words.help);
  checkTypes('string', words, ...Object.keys(words));
  if (openness != null) checkNumber('openness', openness, 0, 1);
  if (floor != null && typeof floor !== 'function' && !Array.isArray(floor)) {
    refuse('floor', 'an array of parts, or a function that gives one', floor);
  }
  const allShapes = Object.keys(LATTICES);
  if (shapes?.length === 0) refuse('shapes', 'at least one shape, or left out', shapes);
  const allWords = [...WORDS_OF_ALL_RULES, ...Object.keys(words)];
  checkObject('pieces', given.pieces ?? {});
  const kinds = Object.entries(given.pieces ?? {});
  if (kinds.length > MAX_KINDS) refuse('pieces', `at most ${MAX_KINDS} kinds`, kinds.length);
  return {
    ...given,
    options: options === undefined ? undefined : frozenJson('options', options),
    words: { ...words },
    pieces: Object.fromEntries(
      kinds.map(([name, kind]) => [name, checkKind(name, kind, allWords)]),
    ),
    shapes:
      shapes &&
      checkList('shapes', shapes, allShapes.length).filter((shape) =>
        checkChoice('each shape', shape, allShapes),
      ),
  };
}

/**
 * Makes a rule from how it plays. Puzzles, hints, saves, share codes and pictures follow from that.
 * Throws a `MazeError` on a definition that it cannot take.
 */
export function defineRule<State = null>(definition: RuleDefinition<State>): MazeRule {
  // A copy of an instance of a class would have none of its methods.
  if (!isPlainObject(definition)) refuse("A rule's definition", 'a plain object', definition);
  const name = checkName("A rule's name", definition.name);
  const checked = blaming(name, 'defineRule', () =>
    checkDefinition(definition as RuleDefinition<unknown>),
  );
  const { options } = checked;
  const _key = JSON.stringify(options === undefined ? [name] : [name, options]);
  return Object.freeze({ name, _definition: checked, _key, _engine: ENGINE }) as Rule;
}
