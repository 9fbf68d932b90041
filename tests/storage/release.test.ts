import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { proximity } from '../../app/arcade/proximity/proximity.ts';
import { parseConfig } from '../../app/arcade/snakes/config-text.ts';
import { snakes } from '../../app/arcade/snakes/snakes.ts';
import { makeSavedGame, parseSavedGame } from '../../app/arcade/tabletop/saved-game.ts';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { ricky } from '../cli/ricky.ts';
import { keepFile } from '../support/keep-file.ts';
import { RELEASED, releasePath, releaseText } from '../support/release.ts';
import { scratchLibrary } from './scratch-library.ts';

test("the first release's profile opens without a word, and every replay in it verifies", () => {
  const files = readdirSync(releasePath('profile')).map((name) => [name, releaseText(`profile/${name}`)]);
  const store = new ProfileStore(KeyValueFolder.holding('profile', Object.fromEntries(files)));
  const { documents, records } = store.load();
  expect(store.takeNotices()).toEqual([]);
  const bests = [...records.values()].map(({ best }) => best);
  expect(new Set(bests)).toEqual(new Set(Object.values(JSON.parse(releaseText('profile/progress.json')).bests)));
  const { campaign, 'pack/Caves': caves } = documents['high-scores'].tables;
  const recorded = [...bests, ...campaign, ...caves, ...Object.values(documents.runs.kept)];
  expect(recorded.filter(({ replay }) => storedReplay(replay))).toHaveLength(14);
});

test('its zip comes in as the pack that it was', async () => {
  const { library } = scratchLibrary();
  await keepFile(library, 'Caves.zip', readFileSync(releasePath('Caves.zip')));
  for (const number of [1, 2, 3, 4, 5]) {
    const bytes = library.own.subfolder('Caves').read(`level${number}.txt`);
    expect(`${bytes}`).toBe(releaseText(`documents/Caves/level${number}.txt`));
  }
});

test.each(Object.entries(RELEASED.replays))('its replay %s plays to the same end', (name, end) => {
  expect(ricky('play', releasePath(`replays/${name}`), '--json')).toMatchObject({ status: 0, json: [end] });
});

test.each([proximity, snakes])('its game of $id reads, and is written the same', (game) => {
  const text = releaseText(`board-games/${game.id}-game.txt`);
  expect(makeSavedGame(game, parseSavedGame(game, text))).toBe(text);
});

test('its game.config reads', () => {
  expect(parseConfig(releaseText('documents/game.config')).config).toMatchObject({ columns: 9, rows: 10 });
});
