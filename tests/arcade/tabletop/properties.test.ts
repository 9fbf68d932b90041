import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { proximity, proximitySetup } from '../../../app/arcade/proximity/proximity.ts';
import { snakes } from '../../../app/arcade/snakes/snakes.ts';
import { parseSavedGame } from '../../../app/arcade/tabletop/saved-game.ts';
import { objectionToNames, tidyName } from '../../../app/arcade/tabletop/seats.ts';
import { MAX_SEED } from '../../../app/game/seed.ts';
import { damaged } from '../../formats/damage.ts';
import { playAny, running, settle, snakesSetup } from './tables.ts';

const seeds = fc.nat(MAX_SEED);
const side = fc.integer({ min: 3, max: 6 });
const proximitySetups = fc
  .tuple(seeds, fc.constantFrom('human', 'random', 'medium'), side, side, fc.constantFrom('dealt', 'chosen'))
  .map(([seed, blue, columns, rows, tiles]) => proximitySetup(blue, 'human', seed, { columns, rows, tiles }));
const snakesSetups = fc
  .tuple(seeds, fc.array(fc.constantFrom('human', 'computer'), { minLength: 1, maxLength: 5 }))
  .map(([seed, whos]) => snakesSetup(['human', ...whos], seed));
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 30, size: 'max' });
const RUNS = { numRuns: 40 };

async function played(game, setup, choices) {
  const manager = running(game, setup);
  await settle();
  for (const pick of choices) if (!manager.result) await playAny(manager, pick);
  return manager;
}

describe.each([
  ['Proximity', proximity, proximitySetups],
  ['Snakes & Ladders', snakes, snakesSetups],
])('%s', (_, game, setups) => {
  test('undo and then redo give the same game', () =>
    fc.assert(
      fc.asyncProperty(setups, picks, fc.integer({ min: 1, max: 10 }), async (setup, choices, undos) => {
        const manager = await played(game, setup, choices);
        const [text, position] = [manager.toText(), manager.position];
        for (let count = 0; count < undos; count++) manager.undo();
        await settle();
        expect(manager.position).not.toEqual(position);
        for (let count = 0; count < undos; count++) manager.redo();
        expect([manager.toText(), manager.position]).toEqual([text, position]);
      }),
      RUNS,
    ));

  test('the same move after an undo meets the same dice and deals', () =>
    fc.assert(
      fc.asyncProperty(setups, picks, async (setup, choices) => {
        const manager = await played(game, setup, choices);
        const position = manager.position;
        manager.undo();
        expect(manager.play(manager.history.moves[manager.history.played])).toBeUndefined();
        await settle();
        expect(manager.position).toEqual(position);
      }),
      RUNS,
    ));

  test('save and then load give the same game, with any names and what can be redone', () =>
    fc.assert(
      fc.asyncProperty(
        setups,
        picks,
        fc.string({ unit: 'binary' }),
        fc.boolean(),
        async (setup, choices, typed, undo) => {
          const seats = setup.seats.with(0, { ...setup.seats[0], name: tidyName(typed) });
          fc.pre(!objectionToNames(seats.map(({ name }) => name)));
          const manager = await played(game, { ...setup, seats }, choices);
          if (undo) manager.undo();
          const other = running(game, { ...setup, seed: 7 });
          expect(other.load(manager.toText())).toBeUndefined();
          expect([other.record, other.position, other.status]).toEqual([
            manager.record,
            manager.position,
            manager.status,
          ]);
        },
      ),
      RUNS,
    ));

  test('a damaged saved game is read or names a line, and never throws', async () => {
    const bytes = Buffer.from((await played(game, fc.sample(setups, 1)[0], [1, 2, 3, 4])).toText());
    fc.assert(
      fc.property(damaged(bytes), (broken) => {
        const read = parseSavedGame(game, broken.toString());
        expect(read.problem?.line ?? read.lines.end).toBeGreaterThan(0);
      }),
      { numRuns: 500 },
    );
  });
});
