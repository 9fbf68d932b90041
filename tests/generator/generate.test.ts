import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { makeLevel, parseLevel } from '../../app/game/formats/level-text.ts';
import { IDEA_IDS, independentOf, roomOfIdea } from '../../app/game/ideas/table.ts';
import { gridAround } from '../../app/game/level.ts';
import { Annealer } from '../../app/generator/anneal.ts';
import { drawBrief, GRADES, leadFor, limitsFor, shunnedBy } from '../../app/generator/briefs.ts';
import { dayAfter, seedOfDay } from '../../app/generator/calendar.ts';
import { Dice } from '../../app/generator/dice.ts';
import { DIFFICULTIES } from '../../app/generator/difficulty.ts';
import { generateLevel, generateLevelWith } from '../../app/generator/generate.ts';
import { mutated } from '../../app/generator/mutations.ts';
import { inspectRoom } from '../../app/generator/standards.ts';
import { GENERATOR_VERSION } from '../../app/generator/version.ts';
import { humanRoute } from '../../app/solver/human-route.ts';
import { likenessOf } from '../../bench/likeness.ts';
import { FLOOR, third } from '../support/boards.ts';

describe.each([
  ['easy', 1, 1],
  ['easy', 20270101, 1],
  ['medium', 7009, 2],
  ['hard', 7008, 3],
])('%s %i', (difficulty, seed, leastIdeas) => {
  // If a room changes, raise GENERATOR_VERSION and let the new files be written.
  test('is the pinned room, and meets the standards when read back from its file', { timeout: 120_000 }, async () => {
    const made = generateLevel(seed, difficulty);
    const text = makeLevel(made.level);
    await expect(text).toMatchFileSnapshot(`../fixtures/generator-${GENERATOR_VERSION}/${difficulty}-${seed}.txt`);

    const { level, problems } = parseLevel(text);
    const { ideas, faults } = inspectRoom(level, GRADES[difficulty]);
    expect([problems, faults, level.rules, made.ideas]).toEqual([[], [], 3, ideas]);
    expect(independentOf(ideas).length).toBeGreaterThanOrEqual(leastIdeas);
    const lead = leadFor(seed, difficulty);
    expect(ideas.filter((id) => [...shunnedBy(lead), lead].includes(id))).toEqual([lead]);

    const game = GameController.forLevel(level);
    playMoves(game, humanRoute(level, 1));
    expect(game.outcome).toBe('won');
  });
});

test.each([
  ['enough ideas', 'easy', third('XKD', FLOOR)],
  ['obvious plan loses', 'medium', roomOfIdea('walk-out-from-under')],
  ['beatable', 'easy', third('XK-D', FLOOR)],
  ['no moving enemy', 'easy', third('XKD-M..', FLOOR)],
  ['nothing idle', 'easy', third('XKD.C', FLOOR)],
])('a room can fail the standard "%s"', (fault, difficulty, level) => {
  expect(inspectRoom(level, GRADES[difficulty]).faults).toContain(fault);
});

test('in any week, of each two rooms one needs an idea that the other must not need', () => {
  const days = fc.date({ min: new Date('2000-01-01'), max: new Date('2400-01-01'), noInvalidDate: true });
  const repeatsNoSet = fc.property(days, (date) => {
    const week = [date.toISOString().slice(0, 10)];
    while (week.length < 7) week.push(dayAfter(week.at(-1)));
    const leads = week.flatMap((day) => DIFFICULTIES.map((difficulty) => leadFor(seedOfDay(day), difficulty)));
    const differ = (one, other) => shunnedBy(one).includes(other) || shunnedBy(other).includes(one);
    expect(leads.filter((one, index) => leads.slice(0, index).some((other) => !differ(one, other)))).toEqual([]);
  });
  fc.assert(repeatsNoSet, { numRuns: 200, examples: [[new Date('2027-12-28')], [new Date('2028-02-25')]] });
});

test('ideas that it cannot fit in one room end with no room, once the budget is spent', { timeout: 60_000 }, () => {
  const ideas = ['stack', 'portal-lure', 'belt-brake', 'smash', 'second-job', 'through-the-corner', 'crate-on-head'];
  const attempts = [];
  expect(generateLevelWith(ideas, 1, 'easy', (attempt) => attempts.push(attempt), 1)).toBeUndefined();
  expect(attempts).toEqual([1]);
});

test.each(IDEA_IDS)('a search can start from the smallest room of %s, and can change it', (id) => {
  const dice = new Dice(1);
  const brief = drawBrief([id], [], 'easy', dice, 3);
  const limits = limitsFor(brief, dice, 3);
  const annealer = new Annealer(brief, limits, dice);
  expect(annealer.evaluate(limits.first)).toBeDefined();
  expect(Array.from({ length: 40 }, () => mutated(limits.first, dice, limits)).filter(Boolean).length).toBeGreaterThan(
    20,
  );
});

test('a mirrored room is a copy, and one with its things elsewhere is not', () => {
  const room = gridAround(['00A00', 'XK-0D']);
  expect(
    [gridAround(['00A00', 'D0-KX']), gridAround(['0X0K0', '0A-D0'])].map((each) => likenessOf(room, each)),
  ).toEqual([100, expect.toSatisfy((percent) => percent < 40)]);
});
