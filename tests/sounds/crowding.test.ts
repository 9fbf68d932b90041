import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { Stage } from '../../app/game/stage.ts';
import { parseLevelFile } from '../../app/storage/level-bytes.ts';
import { admit } from '../../renderer/audio/crowding.ts';

/** Which of these requests for one sound are played. */
function played(name: string, lengthMs: number, requestsMs: readonly number[]): number[] {
  let startsMs: readonly number[] = [];
  return requestsMs.filter((nowMs) => {
    const admitted = admit(name, lengthMs, startsMs, nowMs);
    startsMs = admitted ?? startsMs;
    return admitted !== undefined;
  });
}

test('a sound asked for many times in one moment plays once', () => {
  expect(played('key', 300, [0, 0, 1, 24])).toEqual([0]);
});

test('a long sound has four voices, and takes another when one has ended', () => {
  expect(played('gem', 1000, [0, 100, 200, 300, 400, 999, 1000, 1050])).toEqual([0, 100, 200, 300, 1000]);
});

test('the gap is kept after a short sound has ended, and a refusal does not lengthen it', () => {
  expect(played('barrel-warning', 200, [0, 500, 899, 900])).toEqual([0, 900]);
});

test('every wind-up of a cannon and every click of the tally is played', () => {
  expect(played('wind-up', 500, [0, 2000, 4000])).toHaveLength(3);
  expect(played('tally', 50, [0, 50, 100, 150, 200, 250])).toHaveLength(6);
});

test('a minute of level 26 plays under a third of its barrel sounds', () => {
  const { level } = parseLevelFile(readFileSync('levels/level26.txt'));
  const droppers = new Stage(level, 1).enemies.filter(({ aim }) => aim === 'down');
  const [warnings, drops]: number[][] = [[], []];
  for (let tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
    for (const dropper of droppers) {
      dropper.placeAt(tick);
      if (dropper.ticksToShot === dropper.warningTicks) warnings.push((tick * 1000) / TICKS_PER_SECOND);
      if (dropper.ticksToShot === 0) drops.push((tick * 1000) / TICKS_PER_SECOND);
    }
  }
  expect([warnings.length, drops.length]).toEqual([144, 143]);
  expect([played('barrel-warning', 200, warnings).length, played('barrel-drop', 300, drops).length]).toEqual([48, 36]);
});
