import { describe, expect, test } from 'vitest';
import { parseReplay } from '../../app/game/formats/replay-text.ts';
import { Practice } from '../../app/play/practice.ts';
import { bestOn, completeRecords, gemsOn, isWon, medalOn } from '../../app/play/records.ts';
import { keptIn } from '../../app/profile/slot.ts';
import { FLOOR, second } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { playerWith, surroundingsOf, walk } from './packs.ts';

const LEVEL = second('$XKD', FLOOR);
const NO_PACK = { id: 'none', story: '', problem: null, files: [] };
const settled = () => new Promise((resolve) => setTimeout(resolve));

function practised(surroundings, ...runs) {
  const practice = new Practice(surroundings, { number: 1, level: LEVEL }, () => NO_PACK, 'time-trial');
  for (const [command, ticks] of runs) for (let tick = 0; tick < ticks; tick++) practice.step(command);
  return practice;
}

describe('a medal', () => {
  test('is not lost to a faster time on a seed with a lower par', async () => {
    const profile = memoryProfile();
    walk(practised({ ...surroundingsOf(profile), parOf: async () => 100 }, ['none', 100]));
    await settled();
    walk(practised({ ...surroundingsOf(profile), parOf: async () => 17 }, ['none', 40]));
    await settled();
    expect([bestOn(profile, LEVEL).ticks, bestOn(profile, LEVEL).parTicks, medalOn(profile, LEVEL).medal]).toEqual([
      57,
      17,
      'gold',
    ]);
  });

  test('comes later to a time whose par was not known when the game closed', async () => {
    const profile = memoryProfile();
    walk(practised({ ...surroundingsOf(profile), parOf: () => new Promise(() => {}) }));
    expect(medalOn(profile, LEVEL)).toBeUndefined();
    await completeRecords(surroundingsOf(profile), [LEVEL]);
    expect(medalOn(profile, LEVEL)).toEqual({ medal: 'gold', isAided: false });
  });

  test('is marked if it was slowed or assisted, until he wins as good a one unaided', async () => {
    const profile = memoryProfile();
    const race = async (waitTicks, isSlowed) => {
      await walk(practised(surroundingsOf(profile), ['none', waitTicks]), isSlowed).news.laterFeats;
      return medalOn(profile, LEVEL);
    };
    expect([await race(0, true), await race(60, false), await race(0, false)]).toEqual([
      { medal: 'gold', isAided: true },
      { medal: 'gold', isAided: true },
      { medal: 'gold', isAided: false },
    ]);
  });
});

test('a win with a rewind is solved and keeps its gem, but sets no time; and a later win without the gem keeps it', () => {
  const profile = memoryProfile();
  const practice = practised(surroundingsOf(profile), ['left', 12]);
  practice.rewind(1);
  walk(practice);
  expect([isWon(profile, LEVEL), gemsOn(profile, LEVEL), bestOn(profile, LEVEL)]).toEqual([true, 1, undefined]);
  walk(practised(surroundingsOf(profile)));
  expect([gemsOn(profile, LEVEL), bestOn(profile, LEVEL).ticks]).toEqual([1, 17]);
});

test('starting again after a hint is a clean try, though he had not moved', () => {
  const practice = practised(surroundingsOf(memoryProfile()));
  practice.isHelped = true;
  practice.tryAgain();
  expect(walk(practice).news.isNewBest).toBe(true);
});

describe('in a run', () => {
  test('only the level that was slowed is marked, and the score; also after quitting', () => {
    const player = playerWith([1, 2, 3]);
    const adventure = player.start();
    adventure.step('none', { isSlowed: true, assists: [] });
    void adventure.save();
    const resumed = walk(player.resume());
    resumed.goOn();
    walk(resumed);
    const marks = [1, 2].map((name) => bestOn(player.profile, player.level(name).level).marks);
    expect([marks, resumed.result.marks]).toEqual([[['slowed'], []], ['slowed']]);
  });

  test('endless lives can be switched on at the last life, and the run still saves, replays and is marked', () => {
    const player = playerWith([1, 2]);
    const adventure = player.start();
    for (const assists of [[], [], ['endless-lives'], ['endless-lives']])
      adventure.step('give-up', { isSlowed: false, assists });
    const resumed = walk(player.resume());
    const { replay } = keptIn(player.profile, 'runs')[0];
    expect([resumed.state, parseReplay(replay).game.lives, resumed.result.marks]).toEqual(['between', 1, ['assisted']]);
    expect(bestOn(player.profile, player.level(1).level)).toBeUndefined();
  });

  test('each win is timed against the run that got farthest, and soonest', () => {
    const player = playerWith([1, 2, 3]);
    const race = (...waits) => {
      const adventure = player.start();
      return waits.map((ticks) => {
        for (let tick = 0; tick < ticks; tick++) adventure.step('none');
        walk(adventure).goOn();
        return adventure.ticksBehind;
      });
    };
    expect([race(10, 10), race(4), race(15, 0, 0), race(0, 0, 20)]).toEqual([
      [undefined, undefined],
      [-6],
      [5, -5, undefined],
      [-15, -15, 5],
    ]);
  });

  test('one that set out from a later level is not whole', () => {
    expect([1, 2].map((from) => playerWith([1, 2]).start(from).isWhole)).toEqual([true, false]);
  });
});

test('in Practice, a win on a spare life is solved and sets no time', () => {
  const level = { ...second('W?XKD', FLOOR), pickups: ['extra-life'] };
  const profile = memoryProfile();
  const practice = new Practice(surroundingsOf(profile), { number: 1, level }, () => NO_PACK, 'time-trial');
  while (!practice.recorder.hasLostLife) practice.step('left');
  walk(practice);
  expect([isWon(profile, level), bestOn(profile, level)]).toEqual([true, undefined]);
});
