import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { KINDS } from '../../app/game/elements/table.ts';
import { isLegendLine, legendLines } from '../../app/game/formats/legend.ts';
import { NEWEST_RULES } from '../../app/game/level.ts';
import { Stage } from '../../app/game/stage.ts';
import { pictureOfKind } from '../../app/picture/still.ts';
import { FLOOR, second } from '../support/boards.ts';

const stageWith = (symbol, seed) => new Stage(second('', `X-...${symbol}...-`, FLOOR), seed);
const dangerAt = (stage, ticks) => {
  for (const enemy of stage.enemies) enemy.placeAt(ticks);
  return stage.enemies.flatMap(({ deadly, x, y }) => (deadly ? `${x},${y}` : [])).sort();
};
const TICKS = Array.from({ length: 700 }, (_, tick) => tick);

test('no character is the symbol or the spelling of two kinds', () => {
  const characters = KINDS.flatMap(({ symbol, spellings }) => [symbol, ...spellings]);
  expect(characters).toEqual([...new Set(characters)]);
});

test('every kind but air has a picture that exists', () => {
  const missing = KINDS.filter((kind) => !existsSync(`gfx/${pictureOfKind(kind, 'mine')}.png`));
  expect(missing.map(({ symbol }) => symbol)).toEqual(['0']);
});

test('every line of every legend is read back as one, and not as a note', () => {
  const lines = Array.from({ length: NEWEST_RULES }, (_, index) => legendLines(index + 1)).flat();
  expect(lines.filter((line) => !isLegendLine(line.replace(/ +/g, ' ')))).toEqual([]);
});

// The solver's proofs rest on what an enemy says of itself.
describe.each(KINDS.map(({ symbol }) => symbol).filter((symbol) => stageWith(symbol, 1).enemies.length > 0))(
  '%s',
  (symbol) => {
    const stage = stageWith(symbol, 1);
    const rhythms = stage.enemies.map(({ rhythm }) => rhythm);

    test('repeats as often as it says, and moves and varies by seed only if it says so', () => {
      const periods = rhythms.map(({ periodTicks }) => periodTicks);
      const [period, settled] = [Math.max(...periods), Math.max(...rhythms.map(({ settledTick }) => settledTick))];
      const over = (each, from) => TICKS.map((tick) => dangerAt(each, from + tick).join(' '));
      if (!periods.includes(null)) expect(over(stage, settled + period)).toEqual(over(stage, settled));
      expect(over(stageWith(symbol, 2), 0).join() !== over(stage, 0).join()).toBe(
        rhythms.some(({ isSeeded }) => isSeeded),
      );
      expect(new Set(TICKS.flatMap((tick) => dangerAt(stage, tick))).size > 1).toBe(rhythms.some(({ moves }) => moves));
    });

    test('has every picture and sound that it names', () => {
      const files = TICKS.flatMap((tick) => {
        dangerAt(stage, tick);
        return stage.enemies.flatMap((enemy) => [
          `gfx/${enemy.pictureAt(tick)}.png`,
          `sounds/${enemy.soundAt(tick)}.ogg`,
        ]);
      });
      expect([...new Set(files)].filter((file) => !file.includes('undefined') && !existsSync(file))).toEqual([]);
    });
  },
);
