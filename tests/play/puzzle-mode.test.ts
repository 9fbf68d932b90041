import { describe, expect, test } from 'vitest';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { isBegun } from '../../app/play/half-done.ts';
import { Practice } from '../../app/play/practice.ts';
import { marksEarned } from '../../app/play/puzzle-marks.ts';
import { NO_PACK } from '../../app/play/puzzles.ts';
import { bestOn, medalOn, recordOn } from '../../app/play/records.ts';
import { Tutor } from '../../app/play/tips.ts';
import { changesToMerge } from '../../app/profile/merge.ts';
import { parChangesOf } from '../../app/solver/par-changes.ts';
import { makeBackup } from '../../app/storage/backup-file.ts';
import { parseBackup } from '../support/backups.ts';
import { FLOOR, moves, second } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { surroundingsOf } from './packs.ts';

/** One throw wins. The gem is behind a second lever. */
const LEVEL = second('$2.X.1.RKD', FLOOR);
const [PLAIN_WIN, GEM_WIN] = ['R99', 'L30 R99'];

function go(practice, text) {
  for (const command of commandsOf(moves(text))) practice.step(command);
  return practice;
}
const open = (profile, mode, level = LEVEL) =>
  new Practice(surroundingsOf(profile), { number: 1, level }, () => NO_PACK, mode);
const snapshotOf = ({ recorder }) => recorder.game.snapshot();

async function win(profile, text, mode) {
  await go(open(profile, mode), text).news.laterFeats;
  return marksEarned(profile, LEVEL);
}

function leaveAfter(profile, text) {
  const practice = go(open(profile), text);
  practice.leave();
  return snapshotOf(practice);
}

function restore(profile, from) {
  const { profile: theirs } = parseBackup(makeBackup({ profile: from.data, packs: [] }));
  for (const change of changesToMerge(profile.data, theirs, (id) => id)) void profile.save(change);
}

describe('the three marks', () => {
  test('may come from different wins, and none is lost', async () => {
    const profile = memoryProfile();
    expect(await win(profile, GEM_WIN)).toEqual(['solved', 'gem']);
    expect(await win(profile, PLAIN_WIN)).toEqual(['solved', 'gem', 'fewest']);
    expect(await win(profile, GEM_WIN)).toEqual(['solved', 'gem', 'fewest']);
  });

  test('count only the path that he kept, whatever he undid, rewound, restarted or was told', async () => {
    const profile = memoryProfile();
    const practice = go(open(profile), 'L20');
    practice.tryAgain();
    go(practice, 'L20').undo();
    go(practice, 'L8').rewind(8);
    practice.isHelped = true;
    await go(practice, PLAIN_WIN).news.laterFeats;
    expect(marksEarned(profile, LEVEL)).toEqual(['solved', 'fewest']);
  });

  test('merge when a backup is restored', async () => {
    const [here, there] = [memoryProfile(), memoryProfile()];
    await Promise.all([win(here, GEM_WIN), win(there, PLAIN_WIN)]);
    restore(here, there);
    expect(marksEarned(here, LEVEL)).toEqual(['solved', 'gem', 'fewest']);
  });

  test('ask for no fewer changes than the enemies allow', () => {
    const level = (enemy) => second('X1.R.2.Y.KD', 'H---------H', `H~~~~${enemy}~~~~H`, '-....-....-');
    expect([parChangesOf(level('.')), parChangesOf(level('M'))]).toEqual([0, 2]);
  });

  test('ask for his own count where the solver finds no win', async () => {
    const profile = memoryProfile();
    const surroundings = { ...surroundingsOf(profile), parChangesOf: async () => null };
    await go(new Practice(surroundings, { number: 1, level: LEVEL }, () => NO_PACK), GEM_WIN).news.laterFeats;
    expect(recordOn(profile, LEVEL)).toMatchObject({ changes: 3, parChanges: 3 });
  });
});

test('only a time trial has a time, a medal and a ghost', async () => {
  const profile = memoryProfile();
  await win(profile, PLAIN_WIN);
  expect([bestOn(profile, LEVEL), medalOn(profile, LEVEL)]).toEqual([undefined, undefined]);
  await win(profile, PLAIN_WIN, 'time-trial');
  expect([bestOn(profile, LEVEL).ticks, medalOn(profile, LEVEL).medal]).toEqual([57, 'gold']);
  expect([open(profile).ghost, open(profile, 'time-trial').ghost.lengthTicks]).toEqual([undefined, 57]);
});

describe('a half-done puzzle', () => {
  test('is as he left it, with its undo, redo and restarts, until he solves it', () => {
    const profile = memoryProfile();
    const first = go(open(profile), 'L30');
    const beforeRestart = snapshotOf(first);
    first.tryAgain();
    const beforeUndo = snapshotOf(go(first, 'R30'));
    first.undo();
    first.leave();

    const again = open(profile);
    expect([isBegun(profile, LEVEL), snapshotOf(again)]).toEqual([true, snapshotOf(first)]);
    expect([again.redo(), snapshotOf(again)]).toEqual([true, beforeUndo]);
    expect([again.undo(), again.undo(), snapshotOf(again)]).toEqual([true, true, beforeRestart]);
    go(again, PLAIN_WIN).tryAgain();
    again.leave();
    expect([isBegun(profile, LEVEL), open(profile).recorder.ticks]).toEqual([false, 0]);
  });

  test('is not made by looking at it, or by a time trial, which also leaves it alone', () => {
    const profile = memoryProfile();
    leaveAfter(profile, 'N100');
    go(open(profile, 'time-trial'), 'R20').leave();
    expect(isBegun(profile, LEVEL)).toBe(false);
    const left = leaveAfter(profile, 'L20');
    go(open(profile, 'time-trial'), PLAIN_WIN).leave();
    expect(snapshotOf(open(profile))).toEqual(left);
  });

  test('that was left with him dead opens with him alive', () => {
    const [profile, level] = [memoryProfile(), second('X..W', FLOOR)];
    go(open(profile, 'puzzle', level), 'R99').leave();
    expect(snapshotOf(open(profile, 'puzzle', level))).toMatchObject({ outcome: 'playing', hero: { x: 40 } });
  });

  test('whose moves are damaged opens at the start', () => {
    const profile = memoryProfile();
    leaveAfter(profile, 'L20');
    Object.values(profile.read('half-done').kept)[0].history.now.moves = 'L20 ?';
    expect(open(profile).recorder.ticks).toBe(0);
  });

  test('that two tabs went on with opens as the later left it, and undo leads to the other', () => {
    const profile = memoryProfile();
    const tabs = [go(open(profile), 'L20'), go(open(profile), 'R10')];
    for (const tab of tabs) tab.leave();
    const again = open(profile);
    expect([snapshotOf(again), again.undo() && snapshotOf(again)]).toEqual(tabs.map(snapshotOf).reverse());
  });

  test('comes with a backup, lies behind his own, and arrives only once', () => {
    const [here, there, fresh] = [memoryProfile(), memoryProfile(), memoryProfile()];
    const own = leaveAfter(here, 'R10');
    const theirs = ['L10', 'L10'].map((text) => leaveAfter(there, text)).at(-1);
    restore(fresh, there);
    expect(snapshotOf(open(fresh))).toEqual(theirs);

    restore(here, there);
    const merged = open(here);
    expect([snapshotOf(merged), merged.undo() && snapshotOf(merged)]).toEqual([own, theirs]);
    for (const jump of ['redo', 'undo']) {
      merged[jump]();
      merged.leave();
      restore(here, there);
      expect(Object.keys(here.read('half-done').kept)).toHaveLength(1);
    }
  });

  test('does not come back from an old backup once he has solved it', async () => {
    const [here, old] = [memoryProfile(), memoryProfile()];
    leaveAfter(old, 'L20');
    await win(here, PLAIN_WIN);
    restore(here, old);
    expect(isBegun(here, LEVEL)).toBe(false);
  });
});

test('each control is taught when it is first needed, and only once', () => {
  const profile = memoryProfile();
  const level = second('X..1~~~..', '----...--', FLOOR);
  const tipsIn = () => {
    const { history } = open(profile, 'puzzle', level);
    const tutor = new Tutor(profile, history);
    const play = (text) => {
      for (const command of commandsOf(moves(text))) if (history.step(command)) tutor.tick();
      return tutor.tip;
    };
    const jump = (name) => {
      history[name]();
      tutor.noteUsed(name);
      return tutor.tip;
    };
    const first = [play('N1'), play('R30'), jump('undo'), jump('redo')];
    tutor.noteUsed('point');
    return [...first, play('R20'), play('D15')];
  };
  expect(tipsIn()).toEqual(['move', 'undo', 'redo', 'point', 'let-go', undefined]);
  expect(tipsIn().filter(Boolean)).toEqual([]);
});
