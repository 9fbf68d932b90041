import { expect, test } from 'vitest';
import { followPack } from '../../app/play/unlocking.ts';
import { playerWith, walk } from './packs.ts';

function afterWinning(...won) {
  const player = playerWith([1, 2, 3, 4, 5]);
  for (const name of won) walk(player.practise(name));
  return player;
}

test('three unsolved levels are open at a time', () => {
  expect(afterWinning().standings()).toBe('1 next, 2 open, 3 open, 4 locked, 5 locked');
  expect(afterWinning(2).standings()).toBe('1 next, 2 won, 3 open, 4 open, 5 locked');
});

test('a won level stays won and open wherever it moves', () => {
  const player = afterWinning(1, 2, 3);
  player.arrange(1, 3, 4, 5, 2);
  expect(player.standings()).toBe('1 won, 3 won, 4 next, 5 open, 2 won');
});

test('a won level that is edited is unsolved and stays open, through more edits and moves', () => {
  const player = afterWinning(1, 2, 3);
  player.arrange(1, 20, 3, 4, 5);
  expect(player.standings()).toBe('1 won, 20 open, 3 won, 4 next, 5 open');
  player.arrange(1, 21, 3, 4, 5);
  player.arrange(1, 3, 4, 5, 21);
  expect(player.standings()).toBe('1 won, 3 won, 4 next, 5 open, 21 open');
  player.arrange(1, 3, 4, 5, 2);
  expect(player.standings()).toContain('2 won');
});

test('a locked level that is edited stays locked', () => {
  const player = afterWinning(1);
  player.arrange(1, 2, 3, 4, 50);
  expect(player.standings()).toBe('1 won, 2 next, 3 open, 4 open, 50 locked');
});

test('progress that was kept by number goes to the grids that stand there, once', () => {
  const player = afterWinning();
  void player.profile.save({
    to: 'progress',
    pack: player.pack().id,
    progress: { seen: {}, reopened: [], wonBefore: 3 },
  });
  followPack(player.profile, player.pack());
  player.arrange(5, 4, 3, 2, 1);
  expect(player.standings()).toBe('5 next, 4 open, 3 open, 2 won, 1 won');
});
