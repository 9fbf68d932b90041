import { expect, test } from 'vitest';
import { MAX_MOVE_TICKS } from '../../app/game/formats/moves.ts';
import { parseReplay } from '../../app/game/formats/replay-text.ts';
import { bestOn } from '../../app/play/records.ts';
import { savedRuns } from '../../app/play/saved-runs.ts';
import { tableIn } from '../../app/profile/high-scores.ts';
import { keptIn } from '../../app/profile/slot.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { playerWith, walk } from './packs.ts';

/** Wins all that is left, and returns the names of those levels. */
function playOut(adventure) {
  const names = [];
  do if (adventure.state === 'playing') names.push(walk(adventure).recorder.leg.level.name);
  while (adventure.goOn());
  return names.join(' ');
}

test('a run plays its pack in order, and its signed score has a replay that verifies', async () => {
  const player = playerWith([1, 2, 3]);
  const adventure = player.start();
  expect([playOut(adventure), adventure.state, adventure.rank]).toEqual(['1 2 3', 'victory', 0]);
  await adventure.finish('ANN');
  const [entry] = tableIn(player.profile, adventure.packId);
  expect(parseReplay(entry.replay).replay.result).toMatchObject({ outcome: 'won', score: entry.score });
  expect(keptIn(player.profile, 'runs')).toEqual([]);
});

test.each([
  [[3, 4, 1, 2], '3 4'],
  [[4, 3, 2, 1], '3 4'],
  [[2, 4, 5, 1, 3], '3 4 5'],
  [[4], '3 4'],
])('continued in the order %j, it plays each level that it has not won, once', (order, rest) => {
  const player = playerWith([1, 2, 3, 4]);
  const adventure = player.start();
  for (const _ of [1, 2]) walk(adventure).goOn();
  player.arrange(...order);
  const resumed = player.resume();
  expect([playOut(resumed).split(' ').sort().join(' '), resumed.state]).toEqual([rest, 'victory']);
});

test('one that set out from a later level does not go back for the earlier ones, wherever they move', () => {
  const player = playerWith([1, 2, 3, 4]);
  const adventure = player.start(3);
  player.arrange(3, 1, 4, 2);
  expect(playOut(adventure)).toBe('3 4');
});

test('it waits while its pack is missing, and goes on when it is back', () => {
  const player = playerWith([1, 2]);
  const [adventure, files] = [player.start(), [...player.store]];
  player.store.clear();
  expect([walk(adventure).state, adventure.isOver, adventure.goOn()]).toEqual(['waiting', false, false]);
  for (const file of files) player.store.set(...file);
  expect([playOut(adventure), adventure.state]).toEqual(['2', 'victory']);
});

test('continued twice, it stands in the table once', async () => {
  const player = playerWith([1, 2]);
  walk(player.start()).goOn();
  const [one, other] = [player.resume(), player.resume()];
  for (const adventure of [one, other]) playOut(adventure);
  await Promise.all([one.finish('ONE'), other.finish('TWO')]);
  expect(tableIn(player.profile, one.packId)).toHaveLength(1);
});

test('it stays saved while its score cannot be', async () => {
  const player = playerWith(
    [1],
    memoryProfile(undefined, ({ to }) => to !== 'high-scores'),
  );
  await walk(player.start()).finish('ANN');
  expect(player.resume().state).toBe('victory');
});

test('a signed run is over even if the game closes before anything but its score is written', async () => {
  const stored = memoryProfile();
  let isOpen = true;
  const write = (change) => {
    if (isOpen) stored.checkpoint(change);
    isOpen &&= change.to !== 'high-scores';
    return true;
  };
  const adventure = walk(playerWith([1], memoryProfile(undefined, write)).start());
  expect(savedRuns(stored, adventure.packId)).toHaveLength(1);
  await adventure.finish('ANN');
  expect(tableIn(stored, adventure.packId)).toHaveLength(1);
  expect(savedRuns(stored, adventure.packId)).toEqual([]);
});

test('the slot that a signed run left behind goes with the next run', async () => {
  const player = playerWith([1]);
  const { packId, result } = walk(player.start());
  await player.profile.save({ to: 'high-scores', table: packId, entry: { initials: 'ANN', ...result } });
  await player.start().save();
  expect(keptIn(player.profile, 'runs')).toHaveLength(1);
});

test('signing a run leaves the same run that another tab has not finished', async () => {
  const player = playerWith([1, 2]);
  walk(player.start()).goOn();
  const [one, other] = [player.resume(), player.resume()];
  await other.save();
  await walk(one).finish('ONE');
  expect(player.savedRuns()).toHaveLength(1);
});

test('a discarded run is not brought back by the save of its closing screen', async () => {
  const player = playerWith([1, 2]);
  const old = walk(player.start());
  await old.discard();
  await old.save();
  expect(player.savedRuns()).toEqual([]);
});

test('a new run replaces only the runs that the player agreed to', async () => {
  const player = playerWith([1, 2]);
  walk(player.start());
  const agreed = player.savedRuns();
  const other = walk(player.start());
  const latest = walk(player.start(1, agreed));
  expect(player.savedRuns().map(({ id }) => id)).toEqual([latest.result.run, other.result.run]);
});

test('a run that another tab replaced stays replaced when its tab closes, unless it was played on', async () => {
  const player = playerWith([1, 2]);
  const old = walk(player.start());
  await player.start(1, player.savedRuns()).save();
  await old.save();
  expect(player.savedRuns()).toHaveLength(1);
  old.goOn();
  expect(player.savedRuns()).toHaveLength(2);
});

test('help costs the score and the best time, and the win still counts', () => {
  const player = playerWith([1, 2]);
  const adventure = player.start();
  adventure.acceptHelp();
  walk(adventure);
  expect([adventure.rank, bestOn(player.profile, player.level(1).level)]).toEqual([undefined, undefined]);
  expect([player.standings(), player.resume().isHelped]).toEqual(['1 won, 2 next', true]);
});

test('it ends before its replay would be too long to read', async () => {
  const player = playerWith([1]);
  const adventure = player.start();
  for (let tick = 0; tick <= MAX_MOVE_TICKS; tick++) adventure.recorder.step('none');
  await adventure.save();
  expect([adventure.state, player.resume().state]).toEqual(['out-of-time', 'out-of-time']);
});

test('a win writes the same, however many levels were won before', () => {
  const bytesOfWin = (wonBefore) => {
    let bytes = 0;
    const profile = memoryProfile(undefined, (change) => (bytes += JSON.stringify(change).length));
    for (let id = 0; id < wonBefore; id++) profile.data.records.set(`${id}`, { version: 1, best: null });
    walk(playerWith([1], profile).practise(1));
    return Math.round(bytes / 100);
  };
  expect(bytesOfWin(3000)).toBe(bytesOfWin(30));
});
