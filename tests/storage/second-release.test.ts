// These tests never run the generator or the solver: what a player stored must hold whatever those become.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { proximity } from '../../app/arcade/proximity/proximity.ts';
import { parseConfig } from '../../app/arcade/snakes/config-text.ts';
import { snakes } from '../../app/arcade/snakes/snakes.ts';
import { parseSavedGame } from '../../app/arcade/tabletop/saved-game.ts';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import { playableLevels } from '../../app/game/pack.ts';
import { Adventure } from '../../app/play/adventure.ts';
import { marksEarned } from '../../app/play/puzzle-marks.ts';
import { dailyLevel, streakOf, unfinishedEndless } from '../../app/play/puzzles.ts';
import { bestOn, completeRecords, isWon, keepRecord } from '../../app/play/records.ts';
import { earnedEnding } from '../../app/play/story.ts';
import { byChapter, shippedIn, tallyOf } from '../../app/play/tallies.ts';
import { followPack, isOpen, standingsIn } from '../../app/play/unlocking.ts';
import { keptIn } from '../../app/profile/slot.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { parseShareCode } from '../../app/storage/parse-share-code.ts';
import { formatClock, formatSeconds } from '../../renderer/text/format.ts';
import { LEVELS_PATH, PROFILE_PATH } from '../../renderer/web/local-storage.ts';
import { ricky } from '../cli/ricky.ts';
import { windowOn } from '../host/window-on.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { secondReleasePath, secondReleaseText, shownBySecondRelease } from '../support/release.ts';
import { scratchFolder } from './scratch.ts';

const shipped = new DiskFolder(fileURLToPath(new URL('../../levels', import.meta.url)));
const BROWSER_FILES = new Map(
  JSON.parse(secondReleaseText('browser/indexed-db.json')).map(({ path, text }) => [path, text]),
);
const LAST_DAY = { desktop: '2027-03-03', browser: '2027-03-02' };

const storedText = {
  desktop: (name) => secondReleaseText(`desktop/profile/${name}.json`),
  browser: (name) => BROWSER_FILES.get(`${PROFILE_PATH}/${name}.json`),
};

function onDisk(root = scratchFolder()) {
  const [own, data] = ['documents', 'profile'].map((name) => new DiskFolder(join(root, name)));
  return windowOn({ shipped, own, data });
}

function inBrowser(files = []) {
  const store = new PathMap([...files].map(([path, text]) => [path, Buffer.from(text)]));
  return windowOn({
    shipped,
    own: new KeyValueFolder(store, LEVELS_PATH),
    data: new KeyValueFolder(store, PROFILE_PATH),
  });
}

function copyOfDesktop() {
  const root = scratchFolder();
  cpSync(secondReleasePath('desktop'), root, { recursive: true });
  return onDisk(root);
}

async function restoredFrom(place, window) {
  await window.ask('restore-backup', readFileSync(secondReleasePath(`${place}/backup.rickybackup`)));
  return window;
}

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const openNumbers = (profile, pack) => standingsIn(profile, pack).flatMap((each) => (isOpen(each) ? each.number : []));

function expectTheirPack(pack) {
  expect(pack).toMatchObject({
    author: 'Zoë Marsh',
    about: 'Three tides, one key.',
    ending: 'The sea goes out. 再见!',
  });
  expect(pack.files).toMatchObject([
    { level: { name: 'Première marée', hint: 'Straight on.', rules: 2 }, chapter: { world: 'harbour' }, problems: [] },
    { level: { name: 'Two keys', rules: 2 }, chapter: { world: 'harbour' }, problems: [] },
    { level: { name: '潮汐', rules: 2 }, chapter: { world: 'temple' }, problems: [] },
  ]);
}

describe.each([
  ["the desktop's folders", 'desktop', copyOfDesktop],
  ["the browser's storage", 'browser', () => inBrowser(BROWSER_FILES)],
  ["the desktop's backup, restored in a browser", 'desktop', () => restoredFrom('desktop', inBrowser())],
  ["the browser's backup, restored on a desktop", 'browser', () => restoredFrom('browser', onDisk())],
])('from the second release, %s', (_, place, makeWindow) => {
  const shown = shownBySecondRelease(place);
  const stored = (name) => JSON.parse(storedText[place](name));

  async function open() {
    const { profile: live, library } = await makeWindow();
    const { profile: data, notices } = live.load();
    expect(notices).toEqual([]);
    const packs = Object.fromEntries(library.locations().map(({ id, name }) => [name, library.readPack(id)]));
    return { profile: memoryProfile(data), packs, library };
  }

  test('holds every best time, medal, gem and score, and their replays verify', async () => {
    const { profile, packs } = await open();
    for (const [name, { map, scores }] of Object.entries(shown.packs)) {
      for (const [label, times] of map) {
        const { level } = playableLevels(packs[name]).find((each) => `${each.number} ${each.level.name}` === label);
        const best = bestOn(profile, level);
        const mark = best?.marks.includes('assisted') ? ' (assisted)' : '';
        const said = best && `Best ${formatSeconds(best.ticks)}${mark}, par ${formatSeconds(best.parTicks)}`;
        expect(said ?? 'Not solved yet.').toBe(times);
      }
      const table = profile.read('high-scores').tables[packs[name].id] ?? [];
      expect(table.map(({ initials, score }) => [initials, score])).toEqual(
        scores.map((row) => row.split(' ')).map(([, initials, score]) => [initials, Number(score)]),
      );
      for (const { replay, score } of table) expect(storedReplay(replay).result.score).toBe(score);
    }
    expect(profile.read('high-scores').tables).toMatchObject(stored('high-scores').tables);
    for (const { best } of profile.data.records.values())
      expect(storedReplay(best.replay).result.ticks).toBe(best.ticks);

    const logbook = [packs['The Golden Key'], packs['The Lost Star']]
      .flatMap((pack) => byChapter(shippedIn(pack)))
      // That release had no level past the sixtieth.
      .map(({ levels }) => levels.filter(({ number }) => number <= 60))
      .map((levels) => tallyOf(profile, levels))
      .map(({ won, levelCount, medals, gems, gemCount, bestTicks }) => [
        `${won}/${levelCount}`,
        ...[medals.gold, medals.silver, medals.bronze].map((count) => `${count || '-'}`),
        gemCount > 0 ? `${gems}/${gemCount}` : '',
        bestTicks > 0 ? formatClock(bestTicks) : '-',
      ]);
    expect(logbook).toEqual(shown.logbook.map(([, ...figures]) => figures));
  });

  test("gives each solved puzzle its marks, with the changes of its best time's replay", async () => {
    const { profile, packs } = await open();
    const solved = playableLevels(packs['The Lost Star']).flatMap(({ level }) => (isWon(profile, level) ? level : []));
    await completeRecords({ profile, parChangesOf: async () => 99 }, solved);
    expect(solved.length).toBeGreaterThan(0);
    for (const level of solved)
      expect(marksEarned(profile, level)).toEqual(expect.arrayContaining(['solved', 'fewest']));
  });

  test('holds the feats, the scenes that were told, the splits, the settings and the run of Roll', async () => {
    const { profile } = await open();
    for (const name of ['logbook', 'settings', 'progress', 'roll']) {
      const { version: _, ...contents } = stored(name);
      expect(profile.read(name)).toMatchObject(contents);
    }
  });

  test('keeps open every level that was open, now that The Lost Star has branches', async () => {
    const { profile, packs } = await open();
    const pack = packs['The Lost Star'];
    followPack(profile, pack);
    const won = shown.packs[pack.name].map.length;
    expect(openNumbers(profile, pack).slice(0, won + 3)).toEqual(upTo(won + 3));
  });

  test('holds each daily puzzle as it was dealt, the streak and the endless puzzle', async () => {
    const { profile } = await open();
    const { daily, endless } = stored('puzzles');
    for (const [key, text] of Object.entries(daily)) {
      const [day, difficulty] = key.split(' ');
      const level = dailyLevel(profile, day, difficulty);
      expect([level.grid, isWon(profile, level)]).toEqual([text.split('\n').slice(0, 20), difficulty === 'easy']);
    }
    expect(formatSeconds(bestOn(profile, dailyLevel(profile, LAST_DAY[place], 'easy')).ticks)).toBe(shown.dailies[0]);
    expect(shown.streak).toContain(`Streak: ${streakOf(profile, LAST_DAY[place])} day`);
    expect(unfinishedEndless(profile, { difficulty: 'medium' })).toMatchObject({
      code: { difficulty: 'medium', seed: Number(shown.endless.code.slice('M-'.length)) },
      level: { name: shown.endless.name, grid: endless.medium.text.split('\n').slice(0, 20) },
    });
  });

  test('holds the adventure under rules 2, the draft and both board games', async () => {
    const { profile, packs } = await open();
    const pack = packs['The Lost Star'];
    const { recorder } = Adventure.resume({ profile }, () => pack, keptIn(profile, 'runs', pack.id)[0]);
    const { level, score, lives } = shown.packs[pack.name].run;
    expect([recorder.leg.number, recorder.game.score, recorder.game.lives]).toEqual([level, score, lives].map(Number));
    expect(recorder.leg.level.rules).toBe(2);

    expect(keptIn(profile, 'draft')).toMatchObject([{ owner: packs.Marées.id, text: shown.draft }]);
    for (const game of [proximity, snakes]) {
      const { moves } = parseSavedGame(game, keptIn(profile, 'board-games', game.id)[0].text);
      // The first line of the history is the start.
      expect(moves).toHaveLength(shown.boardGames[game === snakes ? 'Snakes' : 'Proximity'].length - 1);
    }
  });

  test('holds the pack with its worlds and story, the edit of the campaign and game.config', async () => {
    const { profile, packs, library } = await open();
    expect(Object.keys(packs)).toEqual(['The Golden Key', 'The Lost Star', 'The Sleeping Garden', 'Marées']);
    expectTheirPack(packs.Marées);
    expect(earnedEnding(profile, packs.Marées)).toBe(
      place === 'desktop' ? 'star-ending' : `own/ending/${packs.Marées.id}`,
    );
    expect(packs['The Golden Key'].files[4]).toMatchObject({ isEdited: true, level: { name: 'My own five' } });
    expect(parseConfig(Buffer.from(library.own.read('game.config')).toString())).toHaveProperty('config');
  });
});

test('however far he had got in The Lost Star, what was open stays open, and only its last level gave the ending', () => {
  const { profile: live, library } = copyOfDesktop();
  const [stored, pack] = [live.load().profile, library.readPack('shipped/lost-star')];
  // The fixture's own pack borrows the story, and has told its ending.
  stored.documents.logbook.scenes = [];
  const sixty = playableLevels(pack).slice(0, 60);
  for (const hard of [[], [8, 13]]) {
    for (let last = 6; last <= 60; last++) {
      const profile = memoryProfile(structuredClone(stored));
      for (const { number, level } of sixty) if (number <= last && !hard.includes(number)) keepRecord(profile, level);
      followPack(profile, pack);
      const unsolved = sixty.flatMap(({ number, level }) => (isWon(profile, level) ? [] : number));
      const open = openNumbers(profile, pack);
      const closed = upTo(60).filter((number) => !open.includes(number));
      expect(unsolved.slice(3), `after ${last}`).toEqual(expect.arrayContaining(closed));
      expect(earnedEnding(profile, pack)).toBe(last === 60 ? 'star-ending' : undefined);
    }
  }
});

test("the second release's zip comes in as the pack that it was", async () => {
  const { ask, library } = inBrowser();
  const bytes = readFileSync(secondReleasePath('desktop/Marées.zip'));
  const { packId } = await ask('receive-file', { fileName: 'Marées.zip', bytes });
  const pack = library.readPack((await ask('keep-pack', packId)).id);
  expectTheirPack(pack);
  expect(pack).toMatchObject({ name: 'Marées', story: 'star' });
});

test("the second release's link holds its level", () => {
  const { text } = parseShareCode(secondReleaseText('browser/link.txt').trim());
  expect(text).toBe(BROWSER_FILES.get(`${LEVELS_PATH}/Marées/level2.txt`));
  expect(parseLevel(text)).toMatchObject({ level: { name: 'Two keys', rules: 2 }, problems: [] });
});

test.each(['desktop', 'browser'])("the second release's replay from the %s plays to the same end", (place) => {
  expect(ricky('play', secondReleasePath(`${place}/solved.ricky`), '--json')).toMatchObject({
    status: 0,
    json: [shownBySecondRelease(place).replay],
  });
});
