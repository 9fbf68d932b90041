import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GARDEN_ID, OPENED_ID, SHIPPED_PREFIX } from '../../app/game/pack.ts';
import { keepDaily } from '../../app/play/puzzles.ts';
import { levelToContinue, notePlayed, pastimeOf, pastimeToContinue } from '../../app/play/recent.ts';
import { changesToMerge } from '../../app/profile/merge.ts';
import { playerWith, walk } from './packs.ts';

function player() {
  const made = playerWith([1, 2, 3, 4]);
  const { profile, pack, level } = made;
  return {
    ...made,
    open: (name) => notePlayed(profile, pastimeOf(pack().id, level(name))),
    next: (packIds = [pack().id]) => pastimeToContinue(profile, packIds),
  };
}

test('a new player has nothing to continue, and the adventure that he is led to is shipped', () => {
  expect(player().next()).toBeUndefined();
  expect(existsSync(`levels/${GARDEN_ID.replace(SHIPPED_PREFIX, '')}/pack.txt`)).toBe(true);
});

test('Continue finds the level that he left wherever it has moved, and the next once he has won it', () => {
  const { profile, pack, open, next, arrange, practise } = player();
  const name = () => levelToContinue(profile, pack(), next()).level.name;
  open(2);
  arrange(2, 3, 1, 4);
  expect(name()).toBe('2');
  walk(practise(2));
  expect(name()).toBe('3');
});

test('it passes over whatever is finished or gone', async () => {
  const { profile, pack, level, open, next, start, practise } = player();
  const run = start();
  await run.save();
  open(1);
  notePlayed(profile, { kind: 'run', pack: pack().id });
  keepDaily(profile, '2027-01-01', 'easy', level(2).level);
  notePlayed(profile, { kind: 'daily', day: '2027-01-01', difficulty: 'easy' });
  notePlayed(profile, pastimeOf(OPENED_ID, level(3)));
  notePlayed(profile, { kind: 'board-game', game: 'snakes', isOver: true });

  const kinds = [next().kind];
  for (const finish of [() => walk(practise(3)), () => walk(practise(2)), () => run.discard()]) {
    await finish();
    kinds.push(next().kind);
  }
  expect([kinds, next([])]).toEqual([['loose', 'daily', 'run', 'map'], undefined]);
});

test('a run that an older release saved is continued', async () => {
  const { start, next } = player();
  await start().save();
  expect(next().kind).toBe('run');
});

test('so is a pack in which he won levels before the game noted his last pack', () => {
  const { profile, pack, next } = player();
  void profile.save({ to: 'progress', pack: pack().id, progress: { seen: {}, reopened: [], wonBefore: 3 } });
  expect(next()).toMatchObject({ kind: 'map', pack: pack().id });
});

test("a backup's last puzzle comes after his own", () => {
  const [here, there] = [player(), player()];
  here.open(1);
  notePlayed(there.profile, { kind: 'endless', difficulty: 'hard' });
  for (const change of changesToMerge(here.profile.data, there.profile.data, (id) => id))
    void here.profile.save(change);
  expect([here.next().kind, here.next([]).kind]).toEqual(['map', 'endless']);
});
