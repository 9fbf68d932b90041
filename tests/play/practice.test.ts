import { expect, test } from 'vitest';
import { bestOn } from '../../app/play/records.ts';
import { playerWith, walk } from './packs.ts';

function dawdle(practice, ticks) {
  for (let tick = 0; tick < ticks; tick++) practice.step('none');
  return practice;
}

const bestOf = (player) => bestOn(player.profile, player.level(1).level);

test('only a faster time replaces the best, which then learns its par and runs as a ghost', async () => {
  const player = playerWith([1]);
  const tries = [20, 30, 10].map((ticks) => walk(dawdle(player.practise(1), ticks)));
  expect(tries.map(({ news }) => news.isNewBest)).toEqual([true, false, true]);
  await expect.poll(() => bestOf(player)).toMatchObject({ ticks: tries[2].recorder.game.stage.ticks, parTicks: 25 });
  expect(player.practise(1).ghost.lengthTicks).toBe(bestOf(player).ticks);
});

test('a full-speed time beats any slowed one', () => {
  const player = playerWith([1]);
  walk(player.practise(1), true);
  expect(bestOf(player).marks).toEqual(['slowed']);
  expect([walk(dawdle(player.practise(1), 50)).news.isNewBest, walk(player.practise(1), true).news.isNewBest]).toEqual([
    true,
    false,
  ]);
});

test('a rewound try wins the level and no best time, and the next try is clean', () => {
  const player = playerWith([1, 2]);
  const practice = dawdle(player.practise(1), 10);
  expect([practice.rewind(4), practice.recorder.game.stage.ticks]).toEqual([true, 6]);
  walk(practice);
  expect([player.standings(), bestOf(player)]).toEqual(['1 won, 2 next', undefined]);
  practice.tryAgain();
  expect(walk(practice).news.isNewBest).toBe(true);
});
