import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { worldOf } from '../../app/game/campaign.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { kindsUnder } from '../../app/game/elements/table.ts';
import { SYMBOLS } from '../../app/game/level.ts';
import { SEED_COUNT, TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { checkLevel } from '../../app/solver/check-level.ts';
import { SafeIntervals } from '../../app/solver/enemies/safe-intervals.ts';
import { playRoute } from '../../app/solver/routes/play-route.ts';
import { findRoute } from '../../app/solver/search/find-route.ts';
import { Solver } from '../../app/solver/solver.ts';
import { readLevels } from '../../app/storage/level-files.ts';
import { fixtureText, moves, position } from '../support/boards.ts';

const SEEDS = Array.from({ length: SEED_COUNT }, (_, index) => index + 1);
const MINUTE_TICKS = 60 * TICKS_PER_SECOND;
const WINS = JSON.parse(fixtureText('campaign-wins.json'));

const campaign = [];
for await (const { file, level, problems } of readLevels(fileURLToPath(new URL('../../levels', import.meta.url)))) {
  campaign.push({ number: campaign.length + 1, fileName: basename(file), level, problems });
}

const has = (symbol, level) => level.grid.join('').includes(symbol);
const without = (symbol, level) => ({ ...level, grid: level.grid.map((row) => row.replaceAll(symbol, SYMBOLS.air)) });
const played = (level, seed, text) => playMoves(GameController.forLevel(level, seed), moves(text));
/** The seed decides only pickups and barrels, so without them one stands for all. */
const seedsOf = (level) => (has(SYMBOLS.pickup, level) || has(SYMBOLS.dropper, level) ? SEEDS : [1]);

describe('the campaign', () => {
  test('is levels 1 to 30', () => {
    const fileNames = Array.from({ length: 30 }, (_, index) => `level${index + 1}.txt`);
    expect(campaign.map(({ fileName }) => fileName)).toEqual(fileNames);
  });

  test.each(['name', 'hint'])('gives each level a %s of its own', (field) => {
    const texts = campaign.map(({ level }) => level[field]);
    expect(texts).not.toContain('');
    expect([...new Set(texts)]).toEqual(texts);
  });

  test('shows every element in its first six levels', () => {
    const symbols = campaign.slice(0, 6).flatMap(({ level }) => [...level.grid.join('')]);
    expect(new Set(symbols)).toEqual(new Set(kindsUnder(1).map(({ symbol }) => symbol)));
  });
});

describe.each(campaign)('level $number', ({ number, fileName, level, problems }) => {
  const leastSlackTicks = worldOf({ number, level }) === 'meadow' ? 15 : 6;

  test('reads without a problem', () => {
    expect(problems).toEqual([]);
  });

  test('can be won on every seed, with par under a minute', () => {
    const { verdict, parTicks } = checkLevel(level);
    expect(verdict).toBe('beatable');
    expect(parTicks).toBeLessThan(MINUTE_TICKS);
  });

  test(`leaves ${leastSlackTicks} ticks of slack on every seed, with or without its pickups`, () => {
    for (const version of has(SYMBOLS.pickup, level) ? [level, without(SYMBOLS.pickup, level)] : [level]) {
      const solver = new Solver(version);
      for (const seed of seedsOf(version)) {
        const problem = solver.problem({ seed });
        const { result, route } = findRoute(problem, { safe: new SafeIntervals(problem.timetable, leastSlackTicks) });
        expect(result, `seed ${seed}`).toBe('won');
        expect(() => playRoute(problem, route)).not.toThrow();
      }
    }
  });

  test('starts Ricky where only a barrel can reach him, and none for three seconds', () => {
    const waited = played(without(SYMBOLS.dropper, level), 1, `N${MINUTE_TICKS}`);
    expect(waited.outcome).toBe('playing');
    expect(position(waited)).toEqual(position(GameController.forLevel(level, 1)));
    for (const seed of seedsOf(level)) {
      expect(played(level, seed, `N${3 * TICKS_PER_SECOND}`).outcome, `seed ${seed}`).toBe('playing');
    }
  });

  test('is won by its recorded moves (after editing it, run "npm run wins")', () => {
    const win = WINS[fileName];
    const { outcome, stage, score } = played(level, win.seed, win.moves);
    expect({ outcome, ticks: stage.ticks, score }).toEqual({ outcome: 'won', ticks: win.ticks, score: win.score });
  });
});
