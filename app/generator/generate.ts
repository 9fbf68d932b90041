import type { Level } from '../game/level.ts';
import type { LevelCheck } from '../solver/check-level.ts';
import { Dice } from './dice.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { withEnemies } from './enemies.ts';
import { type Draft, furnish, levelOf } from './furnish.ts';
import { Site } from './pieces.ts';
import { drawPlace, type Outline } from './places.ts';
import { gridOf } from './sketch/board.ts';
import { MOTIFS, type Motif } from './sketch/cell-moves.ts';
import { inspect } from './standards.ts';
import { type Recipe, THEMES } from './themes.ts';
import { isVaried } from './things.ts';

export const LEAST_SLACK_TICKS = 10;

/** The effort is for one place. If that comes to nothing, another is tried. */
export const GRADES = {
  easy: { leastChanges: 1, mostChanges: 2, levers: '1', effortStates: 500_000 },
  medium: { leastChanges: 3, mostChanges: 5, levers: '12', effortStates: 1_500_000 },
  hard: { leastChanges: 6, mostChanges: 10, levers: '123', effortStates: 2_400_000 },
} as const;

export interface Generated {
  readonly level: Level;
  readonly check: LevelCheck;
}

/** By what the win has in it, the rarest first. */
const HINTS: readonly (readonly [Motif, string])[] = [
  ['crate-smash', 'Not every crate is worth keeping.'],
  ['crate-by-lever', 'A lever can move a crate that Ricky cannot reach.'],
  ['crate-by-bridge', 'Whatever is on a bridge goes down with it.'],
  ['crate-ride', 'Let a belt do some of the pushing.'],
  ['through-bridge', 'A fallen bridge is a new way down.'],
  ['on-crate', 'Decide where each crate must end before you move one.'],
  ['portal', 'A portal works from both ends.'],
  ['lever', 'Count how often you will pass each lever.'],
];

/** The same level for a seed on every machine. It tries place after place until one gives a proven puzzle. */
export function generateLevel(seed: number, difficulty: Difficulty): Generated {
  const dice = new Dice(seed, DIFFICULTIES.indexOf(difficulty));
  for (;;) {
    const made = tryPlace(dice, difficulty);
    if (made) return made;
  }
}

function tryPlace(dice: Dice, difficulty: Difficulty): Generated | undefined {
  const { levers, ...grade } = GRADES[difficulty];
  const suits = ({ goesDeep }: Recipe): boolean => goesDeep || difficulty !== 'hard';
  const { world, outlines, adjectives, recipes, enemies } = dice.pick(
    THEMES.filter((each) => each.recipes.some(suits)),
  );
  const [outline, nouns] = dice.pick(Object.entries(outlines));
  const { kinds, motifs } = dice.pick(recipes.filter(suits));
  const site = new Site(drawPlace(outline as Outline, dice), dice, levers);
  const draft = furnish(site, { ...grade, kinds, motifs });
  if (!draft) return undefined;

  const grid = withEnemies(gridOf(draft.board), dice.pick(enemies), new Set(draft.appraisal.win?.cells), dice);
  if (!isVaried(grid)) return undefined;
  const name = `The ${dice.pick(adjectives.split(' '))} ${dice.pick(nouns.split(' '))}`;
  const level = { ...levelOf(grid), name, hint: hintFor(draft), world };
  const { check, faults } = inspect(level, LEAST_SLACK_TICKS);
  return faults.length === 0 ? { level, check } : undefined;
}

function hintFor({ appraisal: { win, rushLoses } }: Draft): string {
  const [, hint = 'Plan the way back before you set out.'] =
    HINTS.find(([motif]) => (win?.motifs ?? 0) & MOTIFS[motif]) ?? [];
  return rushLoses ? `The key can wait. ${hint}` : hint;
}
