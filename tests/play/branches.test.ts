import { expect, test } from 'vitest';
import { levelAfter } from '../../app/game/pack-paths.ts';
import { earnedEnding } from '../../app/play/story.ts';
import { noteFound, onwardFrom } from '../../app/play/unlocking.ts';
import { playerWith, walk } from './packs.ts';

function playing(...lines) {
  const player = playerWith([1, 2, 3, 4, 5, 6, 7]);
  player.describe('story: star', ...lines);
  const win = (...names) => {
    for (const name of names) walk(player.practise(name));
    return player.standings();
  };
  return { ...player, win };
}

test('a branch opens from its level, and the main path still opens three at a time', () => {
  const { win } = playing('branch: 2, 3 from 1');
  expect(win()).toBe('1 next, 2 locked, 3 locked, 4 open, 5 open, 6 locked, 7 locked');
  expect(win(1)).toBe('1 won, 2 open, 3 locked, 4 next, 5 open, 6 open, 7 locked');
  expect(win(2)).toBe('1 won, 2 won, 3 open, 4 next, 5 open, 6 open, 7 locked');
});

test('either side of a fork leads on, and an edit of a won level shuts nothing', () => {
  const { win, arrange, standings } = playing('path: 1, 2 or 3, 4-7');
  expect(win()).toBe('1 next, 2 locked, 3 locked, 4 locked, 5 locked, 6 locked, 7 locked');
  expect(win(1, 3)).toBe('1 won, 2 next, 3 won, 4 open, 5 locked, 6 locked, 7 locked');
  arrange(1, 2, 30, 4, 5, 6, 7);
  expect(standings()).toBe('1 won, 2 next, 30 open, 4 open, 5 locked, 6 locked, 7 locked');
});

test('a secret and what lies beyond it are hidden until it is found, however much is won', () => {
  const { win, profile, pack, level } = playing('secret: 6, 7 from 2');
  expect(win(1)).toContain('6 hidden, 7 hidden');
  expect(win(2, 3, 4, 5)).toContain('6 findable, 7 hidden');
  noteFound(profile, pack(), level(6));
  expect(win(1)).toContain('6 open, 7 locked');
  expect(win(6)).toContain('6 won, 7 open');
});

test.each(['branch: 7 from 1', 'path: 1, 2 or 3, 4-6\nbranch: 7 from 1'])('%j ends with the main path', (lines) => {
  const { win, profile, pack } = playing(lines);
  win(1, 7, 2, 4, 5);
  expect(earnedEnding(profile, pack())).toBeUndefined();
  win(6);
  expect(earnedEnding(profile, pack())).toBe('star-ending');
});

test('a finale that is won in the workshop does not end the story', () => {
  const { win, profile, pack } = playing('path: 1-7');
  win(6, 7);
  expect(earnedEnding(profile, pack())).toBeUndefined();
});

test('Next level keeps to the main path, or follows a branch and comes back', () => {
  const { pack, level, win, profile } = playing('branch: 5, 6 from 1', 'secret: 2 from 5');
  expect([1, 4, 5, 6, 2, 7].map((name) => levelAfter(pack(), level(name))?.number)).toEqual([3, 7, 6, 3, 3, undefined]);
  win(1, 5);
  expect([1, 5].map((number) => onwardFrom(profile, pack(), number).number)).toEqual([3, 6]);
});

test('a run with three lives takes the main path', () => {
  const run = playing('branch: 2, 3 from 1', 'secret: 7 from 4').start();
  do walk(run);
  while (run.goOn());
  expect([run.recorder.legs.map(({ number }) => number), run.state]).toEqual([[1, 4, 5, 6], 'victory']);
});
