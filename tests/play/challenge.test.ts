import fc from 'fast-check';
import { expect, test } from 'vitest';
import { levelIdOf } from '../../app/game/level-id.ts';
import { friendsOn, keepChallenge, replayOf, runOf, verifyRun } from '../../app/play/challenge.ts';
import { Practice } from '../../app/play/practice.ts';
import { MOST_FRIENDS } from '../../app/profile/friends.ts';
import { changesToMerge } from '../../app/profile/merge.ts';
import { makeBackup } from '../../app/storage/backup-file.ts';
import { CHAT_MESSAGE_LENGTH } from '../../app/storage/share-code.ts';
import wins from '../fixtures/campaign-wins.json';
import { parseBackup } from '../support/backups.ts';
import { board, FLOOR, second, shippedLevel } from '../support/boards.ts';
import { challengeCode, runWith, walkToDoor } from '../support/challenges.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { surroundingsOf } from './packs.ts';

const STROLL = board('X.KD', FLOOR);
const PUZZLE = second('X1.RKD', FLOOR);
const WALK = walkToDoor(STROLL);

const waitingFor = (ticks, how) => verifyRun(STROLL, runWith({ moves: `N${ticks} ${WALK}`, ...how }));
const receive = (profile, result) => keepChallenge(profile, { levelId: levelIdOf(STROLL), result });

test.each(Object.entries(wins))(
  'a win of %s verifies to its time, and fits in a chat message',
  (file, { seed, moves, ticks }) => {
    expect(verifyRun(shippedLevel(file), runWith({ seed, moves }))).toMatchObject({ ticks, isHelped: false });
    expect(challengeCode(shippedLevel(file), { seed, moves }).length).toBeLessThan(CHAT_MESSAGE_LENGTH / 2);
  },
);

test('a puzzle that was won with an undo verifies to the changes that he was shown', () => {
  const practice = new Practice(surroundingsOf(memoryProfile()), { level: PUZZLE, number: 1 });
  while (practice.history.changeCount === 0) practice.step('right');
  practice.undo();
  while (practice.recorder.canGoOn) practice.step('right');
  const run = runOf(practice.recorder.leg, { name: '', mode: 'puzzle', isHelped: false });
  expect([verifyRun(PUZZLE, run).changes, practice.history.changeCount]).toEqual([1, 1]);
});

test('a win that cost a life verifies, and its time includes that life', () => {
  const result = verifyRun(STROLL, runWith({ moves: `G1 N200 ${WALK}` }));
  expect(result.ticks).toBe(201 + Number(WALK.slice(1)));
  expect(replayOf({ level: STROLL, number: 1 }, result).result.outcome).toBe('won');
});

test.each([
  ['stops short', { moves: 'R5' }, 'unverified'],
  ['goes on after the door', { moves: `${WALK} L9` }, 'unverified'],
  ['is no list of moves', { moves: 'jump' }, 'unverified'],
  ['has a seed that is never dealt', { moves: WALK, seed: 9 }, 'unverified'],
  ['lasts over an hour', { moves: `N216000 ${WALK}` }, 'too-long'],
  ['lasts for ever', { moves: 'N99999999999999999999' }, 'too-long'],
])('a run that %s is refused', (_, how, fault) => {
  expect(verifyRun(STROLL, runWith(how))).toBe(fault);
});

test('any run either is refused or wins in the time that it is given', () => {
  const move = fc.tuple(fc.constantFrom(...'RRRRLUDNG?'), fc.nat(40)).map((parts) => parts.join(''));
  let verified = 0;
  fc.assert(
    fc.property(fc.array(move, { maxLength: 3 }), fc.nat(9), (moves, seed) => {
      const result = verifyRun(STROLL, runWith({ moves: [...moves, WALK].join(' '), seed }));
      if (result === 'unverified') return;
      verified++;
      expect(replayOf({ level: STROLL, number: 1 }, result).result).toMatchObject({
        outcome: 'won',
        ticks: result.ticks,
      });
    }),
  );
  expect(verified).toBeGreaterThan(0);
});

test('an assisted run is marked whatever it says, and a name is one short line', () => {
  const switches = [{ afterTicks: 0, assists: ['harmless'] }];
  expect(waitingFor(1, { switches, name: `\u202e<b>A\n${'n'.repeat(99)}` })).toMatchObject({
    isHelped: true,
    name: `<b>A ${'n'.repeat(19)}`,
  });
});

test("a race is on the friend's seed beside his ghost, and a puzzle shows nothing of his route", () => {
  const against = (level, mode) => {
    const rival = verifyRun(level, runWith({ moves: walkToDoor(level), seed: 5, mode }));
    return new Practice(surroundingsOf(memoryProfile()), { level, number: 1 }, undefined, mode, rival);
  };
  const race = against(STROLL, 'time-trial');
  for (let tick = 0; tick < 100; tick++) race.step('none');
  expect([race.recorder.leg.seed, race.ghost.game.outcome]).toEqual([5, 'won']);
  expect(against(PUZZLE, 'puzzle').ghost).toBeUndefined();
});

test("a level's table has each run once, the best first and helped ones last, up to its limit", () => {
  const profile = memoryProfile();
  const runs = [
    [9, { name: 'Slow' }],
    [1, { name: 'Helped', isHelped: true }],
    [3, { name: 'Quick' }],
    [3, { name: 'Quick' }],
  ];
  for (const [ticks, how] of runs) receive(profile, waitingFor(ticks, how));
  expect(friendsOn(profile, STROLL).map(({ name }) => name)).toEqual(['Quick', 'Slow', 'Helped']);
  for (let ticks = 10; ticks < 40; ticks++) receive(profile, waitingFor(ticks));
  expect([friendsOn(profile, STROLL).length, friendsOn(profile, STROLL)[0].name]).toEqual([MOST_FRIENDS, 'Quick']);
});

test("a backup holds friends' results, and restoring adds them to those that are here", async () => {
  const [there, here] = [memoryProfile(), memoryProfile()];
  receive(there, waitingFor(1, { name: 'There' }));
  receive(here, waitingFor(2, { name: 'Here' }));
  const backup = parseBackup(makeBackup({ profile: there.data, packs: [] }));
  for (const change of changesToMerge(here.data, backup.profile, (id) => id)) await here.save(change);
  expect(friendsOn(here, STROLL).map(({ name }) => name)).toEqual(['There', 'Here']);
});
