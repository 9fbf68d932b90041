import { expect, test } from 'vitest';
import { commandsOf, movesBetween } from '../../app/game/formats/moves.ts';
import { Playback } from '../../app/game/replay/playback.ts';
import { headlineOf, ideasInLogbook, keepIdeasOf, momentOf } from '../../app/play/idea-moments.ts';
import { Practice } from '../../app/play/practice.ts';
import { NO_PACK } from '../../app/play/puzzles.ts';
import { changesToMerge } from '../../app/profile/merge.ts';
import { makeBackup } from '../../app/storage/backup-file.ts';
import { parseBackup } from '../support/backups.ts';
import { FLOOR, moves, third } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { surroundingsOf } from './packs.ts';

/** The crate is pushed onto the plate, and Ricky then walks back to the door. */
const LEVEL = { ...third('DKR.XC4-', FLOOR), name: 'Weight', world: 'temple' };
const WIN = 'R30 L99';

function play(profile, text, level = LEVEL, pack = () => NO_PACK) {
  const practice = new Practice(surroundingsOf(profile), { number: 1, level }, pack ?? undefined);
  for (const command of commandsOf(moves(text))) practice.step(command);
  return practice;
}

function cratesAt({ replay }, tick) {
  const playback = new Playback(replay);
  playback.seek(tick);
  return playback.game.stage.changes.crates;
}

test('a win puts its ideas in the logbook, each with the tick at which it happens', () => {
  const profile = memoryProfile();
  expect(play(profile, WIN).news).toMatchObject({ ideas: ['crate-on-plate'], newIdeas: ['crate-on-plate'] });
  const moment = momentOf(profile, 'crate-on-plate');
  expect(moment.replay.legs[0].level).toMatchObject({ grid: LEVEL.grid, name: 'Weight', world: 'temple' });
  expect(cratesAt(moment, moment.tick - 1)).toEqual(cratesAt(moment, 0));
  expect(cratesAt(moment, moment.tick)).not.toEqual(cratesAt(moment, 0));
  expect([ideasInLogbook(profile), momentOf(profile, 'stack')]).toEqual([['crate-on-plate'], undefined]);
});

test('a later win names the idea, and leaves its first moment', () => {
  const profile = memoryProfile();
  play(profile, WIN);
  const first = momentOf(profile, 'crate-on-plate');
  expect(play(profile, `N20 ${WIN}`).news).toMatchObject({ ideas: ['crate-on-plate'], newIdeas: [] });
  expect(momentOf(profile, 'crate-on-plate')).toEqual(first);
});

test('neither a try that is not won nor a test play finds anything', () => {
  const profile = memoryProfile();
  play(profile, 'R30').leave();
  expect(play(profile, WIN, LEVEL, null).news).toMatchObject({ ideas: ['crate-on-plate'], newIdeas: [] });
  expect(ideasInLogbook(profile)).toEqual([]);
});

test('after lost lives, the moment is in the life that won', () => {
  const profile = memoryProfile();
  const leg = { number: 1, level: LEVEL, seed: 1, moves: moves('R30 G1 N200 G1 N200 R30 L99') };
  const playback = new Playback({ lives: 3, legs: [leg] });
  while (playback.game.outcome !== 'won' && !playback.isFinished) playback.step();
  keepIdeasOf(profile, { ...leg, moves: movesBetween(leg.moves, 0, playback.tick) });
  const moment = momentOf(profile, 'crate-on-plate');
  expect([moment.replay.result.outcome, moment.tick > 432]).toEqual(['won', true]);
  expect(cratesAt(moment, moment.tick)).not.toEqual(cratesAt(moment, moment.tick - 1));
});

test('a backup carries the moments, and replaces none', () => {
  const [theirs, empty, mine] = [memoryProfile(), memoryProfile(), memoryProfile()];
  play(theirs, `N20 ${WIN}`);
  play(mine, WIN);
  const own = momentOf(mine, 'crate-on-plate');
  for (const profile of [empty, mine]) restore(profile, theirs);
  expect(momentOf(empty, 'crate-on-plate')).toEqual(momentOf(theirs, 'crate-on-plate'));
  expect(momentOf(mine, 'crate-on-plate')).toEqual(own);
});

function restore(profile, from) {
  const { profile: theirs } = parseBackup(makeBackup({ profile: from.data, packs: [] }));
  for (const change of changesToMerge(profile.data, theirs, (id) => id)) void profile.save(change);
}

test("a win's card names three ideas at most, and first those that the room was made for", () => {
  const found = ['crate-on-plate', 'steer-from-afar', 'stand-on-robot', 'stand-on-crate', 'robot-in-ladder'];
  expect(headlineOf(found, ['robot-in-ladder'])).toEqual({ ideas: [found[4], found[0], found[1]], unnamed: 2 });
  expect(headlineOf(found.slice(0, 3))).toEqual({ ideas: found.slice(0, 3), unnamed: 0 });
});
