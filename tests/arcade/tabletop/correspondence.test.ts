import { expect, test } from 'vitest';
import { snakes } from '../../../app/arcade/snakes/snakes.ts';
import { playAny, running, settle, smallProximity, snakesSetup } from './tables.ts';

function elsewhere(manager) {
  const other = running(manager.game, manager.setup);
  other.load(manager.toLetter());
  return other;
}

async function exchange() {
  const here = smallProximity('human', 'correspondent');
  await playAny(here);
  const there = elsewhere(here);
  await playAny(there);
  return { here, there };
}

test('two people play a whole game by letters', async () => {
  const { here, there } = await exchange();
  for (let [sender, reader] = [there, here]; !reader.result; [sender, reader] = [reader, sender]) {
    expect(reader.takeReply(sender.toLetter())).toBeUndefined();
    await settle();
    if (!reader.result) await playAny(reader);
  }
  expect(here.history.played).toBe(12);
  expect([here.position, here.result]).toEqual([there.position, there.result]);
});

test('a letter goes round three players, and brings back two moves', async () => {
  const ann = running(snakes, snakesSetup(['human', 'correspondent', 'correspondent']));
  await playAny(ann);
  const second = elsewhere(ann);
  await playAny(second);
  const third = elsewhere(second);
  await playAny(third);
  expect(ann.takeReply(third.toLetter())).toBeUndefined();
  await settle();
  expect([ann.history.played, ann.status]).toEqual([3, 'human']);
});

test.each([
  ['is the letter itself', (reply) => reply.replace(/^2\..*\n/m, ''), 10, /no new move/],
  ['changes an earlier move', (reply) => reply.replace('1. A1', '1. D3'), 9, /Move 1 was A1/],
  ['is illegal', (reply) => reply.replace('2. B1', '2. A1'), 10, /already has a tile/],
  ['moves for the human too', (reply) => reply.replace(/^end/m, '3. C1\nend'), 11, /move 3 for Blue/],
  ['has other rules', (reply) => reply.replace('dealt', 'chosen'), 1, /another game/],
  ['has another seed', (reply) => reply.replace('seed: 1', 'seed: 2').replace(/^(\d\. \w+) \d+/gm, '$1'), 1, /another/],
  ['is cut off', (reply) => reply.slice(0, -5), 10, /cut off/],
  ['is huge', (reply) => reply.repeat(10_000), 1, /over 1 MiB/],
])('a reply that %s is refused, and the real one is still taken', async (_, change, line, message) => {
  const { here, there } = await exchange();
  const before = here.toText();
  expect(here.takeReply(change(there.toLetter()))).toEqual({ line, message: expect.stringMatching(message) });
  await settle();
  expect(here.toText()).toBe(before);
  expect(here.takeReply(there.toLetter())).toBeUndefined();
});

test('a reply is not taken once the wait for it is cancelled', async () => {
  const { here, there } = await exchange();
  here.changePlayer(1, 'human');
  expect(here.takeReply(there.toLetter()).message).toMatch(/not waiting/);
});
