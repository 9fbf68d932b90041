// Which ideas a room is built round. They are drawn before there is any room.

import { kindOf } from '../game/elements/table.ts';
import { IDEAS, type IdeaId, independentOf } from '../game/ideas/table.ts';
import { bitsOfIdeas } from '../game/ideas/watch.ts';
import { type GridSymbol, SYMBOLS } from '../game/level.ts';
import { dayNumberOfSeed } from './calendar.ts';
import type { Dice } from './dice.ts';
import { DIFFICULTIES, type Difficulty } from './difficulty.ts';
import { planOf } from './floor-plan.ts';
import { familyOf, type Limits } from './mutations.ts';
import type { Brief } from './score.ts';

export const GRADES = {
  easy: {
    leastIdeas: 1,
    mostIdeas: 1,
    mostDetour: 2,
    obviousPlanLoses: false,
    odds: { bearable: 1, least: 1.8, most: 5 },
    leastMoves: 12,
    mostMoves: 24,
    leastRows: 4,
  },
  medium: {
    leastIdeas: 2,
    mostIdeas: 3,
    mostDetour: 8,
    obviousPlanLoses: true,
    odds: { bearable: 2, least: 10, most: 30 },
    leastMoves: 14,
    mostMoves: 32,
    leastRows: 1,
  },
  hard: {
    leastIdeas: 3,
    mostIdeas: 5,
    mostDetour: 14,
    obviousPlanLoses: true,
    odds: { bearable: 4, least: 50, most: 200 },
    leastMoves: 18,
    mostMoves: 40,
    leastRows: 1,
  },
} as const satisfies Record<Difficulty, Omit<Brief, 'ideas' | 'shunned'>>;

/**
 * The ideas that take turns to lead a room, from those that rooms seldom need by chance to those that they often do. A room
 * must not need any that comes before its lead, so rooms with different leads never need the same set of ideas. There are more
 * than the 21 rooms of a week, and their count is prime, so no weekday keeps its lead.
 */
const LEADS: readonly IdeaId[] = [
  'stack',
  'smash',
  'second-job',
  'own-trapdoor',
  'hold-for-robot',
  'portal-lure',
  'crate-from-under-robot',
  'slip-through',
  'plate-undoes-lever',
  'crate-trapdoor',
  'crate-across-robot',
  'walk-out-from-under',
  'crate-on-plate',
  'robot-climbs-crate',
  'leave-robot-behind',
  'robot-trapdoor',
  'robot-climbs-block',
  'robot-on-plate',
  'robot-throws-lever',
  'throw-it-back',
  'lure-off-edge',
  'robot-in-ladder',
  'through-the-gap',
];

/** These are too plain to lead a room, but they go well with any idea. */
const PLAIN: readonly IdeaId[] = ['stand-on-robot', 'shove-off-edge', 'steer-from-afar', 'stand-on-crate'];

const { ground, ladder, crate, robot, bridge, redLever, redPlate, redShut, redOpen } = SYMBOLS;
const EXTRAS: Limits['extras'] = [
  [ground],
  [ground],
  [ladder],
  [ladder],
  [crate],
  [bridge],
  [redLever, redShut],
  [redPlate, redShut],
  [redOpen],
  [robot],
];
/** Even an easy room gets a plain companion, since one idea alone gives the same few rooms again and again. */
const LEAST_DRAWN = 2;
const MOST_EXTRA_MOVES = 4;
/** From this attempt on, a room may be shorter and may start out easier. The standards are never eased. */
const FIRST_LENIENT_ATTEMPT = 5;
const LARGEST = { width: 12, height: 8 };
/** The start, the key and the door are three of them. */
const MOST_NEEDED_PARTS = 7;

export function leadFor(seed: number, difficulty: Difficulty): IdeaId {
  const turn = (dayNumberOfSeed(seed) ?? seed) * DIFFICULTIES.length + DIFFICULTIES.indexOf(difficulty);
  return LEADS[turn % LEADS.length] as IdeaId;
}

/** The ideas that a room with this lead must not need. */
export function shunnedBy(lead: IdeaId): IdeaId[] {
  return LEADS.slice(0, LEADS.indexOf(lead));
}

/**
 * Draws companions for the given ideas until there are enough. Each attempt that fails makes the next less particular. The
 * first has one bold companion, the second only plain ones, and later ones take whatever else the room turns out to need.
 */
export function drawBrief(
  given: readonly IdeaId[],
  shunned: readonly IdeaId[],
  difficulty: Difficulty,
  dice: Dice,
  attempt: number,
): Brief {
  const grade = GRADES[difficulty];
  const ideas = [...given];
  const suits = (id: IdeaId, wanted: number): boolean =>
    independentOf(ideas).length < wanted &&
    independentOf([...new Set([...ideas, id])]).length > independentOf(ideas).length &&
    !shunned.includes(id) &&
    partsFor([...ideas, id]).length <= MOST_NEEDED_PARTS;
  if (attempt === 1)
    ideas.push(
      ...dice
        .shuffled(LEADS)
        .filter((id) => suits(id, grade.leastIdeas))
        .slice(0, 1),
    );
  if (attempt <= 2)
    for (const id of dice.shuffled(PLAIN)) if (suits(id, Math.max(grade.leastIdeas, LEAST_DRAWN))) ideas.push(id);
  // The smallest room for an idea is much the same every time, unless each is asked for a length of its own.
  const leastMoves = grade.leastMoves + dice.between(0, MOST_EXTRA_MOVES);
  const brief = { ...grade, leastMoves, ideas, shunned: bitsOfIdeas(shunned) };
  if (attempt < FIRST_LENIENT_ATTEMPT) return brief;
  return {
    ...brief,
    leastMoves: grade.leastMoves - MOST_EXTRA_MOVES,
    odds: { ...grade.odds, bearable: Math.ceil(grade.odds.bearable / 2) },
  };
}

/** Some ideas seldom come up by chance, so every other late attempt grows its room out of the first idea's smallest one. */
export function limitsFor({ ideas, leastIdeas }: Brief, dice: Dice, attempt: number): Limits {
  const [lead] = ideas;
  if (lead && attempt > 2 && attempt % 2 === 1) {
    const rows = IDEAS[lead].room.replaceAll('.', SYMBOLS.air).split(' ');
    // A room of one row could not be changed at all, without a floor to dig into.
    rows.push(ground.repeat(rows[0]?.length ?? 0));
    const first = planOf(dice.chance(50) ? rows : rows.map(mirrored));
    return { ...LARGEST, needed: partsFor([lead]), extras: EXTRAS, first };
  }
  // Most ideas are about the robot, so a room that must find more of them starts with it.
  const needed = partsFor(ideas.length < leastIdeas ? [...ideas, 'stand-on-robot'] : ideas);
  return { ...LARGEST, needed, extras: EXTRAS };
}

/** The things in the ideas' smallest rooms. Those that two rooms both have are shared. */
function partsFor(ideas: readonly IdeaId[]): GridSymbol[] {
  const parts: GridSymbol[] = [];
  for (const id of ideas) {
    const spare = parts.map(familyOf);
    for (const symbol of IDEAS[id].room.replace(/[-H. ]/g, '') as Iterable<GridSymbol>) {
      if (spare.includes(familyOf(symbol))) spare.splice(spare.indexOf(familyOf(symbol)), 1);
      else parts.push(symbol);
    }
  }
  return parts;
}

function mirrored(symbols: string): string {
  return [...symbols]
    .reverse()
    .map((symbol) => kindOf(symbol).points?.[1] ?? symbol)
    .join('');
}
