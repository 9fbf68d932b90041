import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { playableLevels } from '../../app/game/pack.ts';
import { backUp } from '../../app/host/backups.ts';
import { FRESH_RECORD } from '../../app/profile/documents.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { scratchFolder } from '../storage/scratch.ts';
import { levelText } from '../storage/scratch-library.ts';
import { windowOn } from './window-on.ts';

// Everything comes from small sets, so that the two machines often collide.
const LEVELS = [0, 1, 2, 3, 4, 5].map((gap) => levelText(`Level ${gap}`, `X${'.'.repeat(gap)}KD`));
const LEVEL_IDS = LEVELS.map((text) => levelIdOf(parseLevel(text).level));
const shipped = KeyValueFolder.holding('shipped', { 'level1.txt': LEVELS[0], 'level2.txt': LEVELS[1] });

const FOLDERS = ['', '', 'Caves/', 'Caves/', 'caves/', 'Caves/Caves/', 'Caves/old/', 'All/A/', 'All/B/', 'All/'];
const ODD_FOLDERS = ['Restored/', 'a/b/c/d/e/', '.git/', 'What? /', 'level2.txt/'];
const LEVEL_NAMES = ['level1.txt', 'level2.txt', 'Level 02.TXT', 'level3.txt', 'level999999999.txt'];
const OTHER_NAMES = ['level2 (1).csv', 'level2 (conflicted copy).txt', 'level1?.txt', 'README', 'game.config'];
const ODD_NAMES = ['restored README.txt', 'Restored', 'picture.png', 'level1.txt.bak', '.notes.txt'];
const PACK_LINES = ['title: One', 'title: Two', 'ending: Bye', 'world: mine', 'world: castle from 2', 'A note'];

const oneOf = (values) => fc.constantFrom(...values);
const folder = oneOf([...FOLDERS, ...ODD_FOLDERS]);
const packText = fc
  .tuple(fc.subarray(PACK_LINES), oneOf([[], ['id: a'], ['id: a'], ['id: b']]))
  .map((lines) => lines.flat().join('\n'));
const file = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(folder, oneOf(LEVEL_NAMES), oneOf(LEVELS)) },
  { weight: 2, arbitrary: fc.tuple(folder, oneOf([...OTHER_NAMES, ...ODD_NAMES]), oneOf([...LEVELS, 'Hi', 'Ho', ''])) },
  { weight: 2, arbitrary: fc.tuple(folder, oneOf(['pack.txt', 'pack.txt', 'Pack.TXT']), packText) },
);

const owner = oneOf(['campaign', 'pack/a', 'pack/b']);
const change = fc.oneof(
  fc.tuple(oneOf(LEVEL_IDS), fc.integer({ min: 1, max: 3 }), fc.nat(2)).map(([id, ticks, gems]) => ({
    to: 'level',
    id,
    record: { ...FRESH_RECORD, best: { ticks, parTicks: 1, marks: [], replay: `${ticks}` }, gems },
  })),
  fc.tuple(owner, fc.integer({ min: 1, max: 3 })).map(([table, score]) => ({
    to: 'high-scores',
    table,
    entry: { run: `${table} ${score}`, initials: 'ANN', score, level: 1, victory: false, marks: [], replay: null },
  })),
  fc.tuple(owner, oneOf(['k', 'k+']), oneOf(LEVELS)).map(([packId, key, text]) => ({
    to: 'draft',
    key,
    replaces: [],
    entry: { owner: packId, order: 1, fileName: 'level1.txt', text, saved: null, copies: 0 },
  })),
  oneOf(['first-door', 'first-gold']).map((feat) => ({ to: 'logbook', logbook: { feats: [feat] } })),
  oneOf(LEVELS).map((text) => ({ to: 'puzzles', daily: { '2027-01-01 easy': text } })),
  oneOf([{ musicPercent: 10 }, { musicPercent: 20 }, { endlessLives: true }]).map((settings) => ({
    to: 'settings',
    settings,
  })),
);

/** One pack that both machines are likely to have, each in a state of its own. */
const sharedPack = fc
  .tuple(fc.subarray(PACK_LINES), fc.array(fc.tuple(oneOf(LEVEL_NAMES), oneOf(LEVELS.slice(0, 2))), { maxLength: 4 }))
  .map(([lines, levels]) =>
    [['pack.txt', [...lines, 'id: shared'].join('\n')], ...levels].map((each) => ['Both/', ...each]),
  );

const machine = fc.record({
  isOnDisk: oneOf(process.platform === 'linux' ? [false, false, false, true] : [false]),
  files: fc.tuple(fc.array(file, { maxLength: 14, size: 'max' }), sharedPack).map((lists) => lists.flat()),
  changes: fc.array(change, { maxLength: 5 }),
});

/** A host with these files and saves. `texts` reads its levels folder without the game's help. */
async function setUp({ isOnDisk, files, changes }) {
  const wanted = files.map(([folderPath, name, text]) => [folderPath + name, text]);
  const possible = wanted.filter(([path]) => !wanted.some(([other]) => other.startsWith(`${path}/`)));
  const [store, root] = [new PathMap(), isOnDisk && scratchFolder()];
  for (const [path, text] of possible) {
    if (root) mkdirSync(dirname(join(root, path)), { recursive: true });
    if (root) writeFileSync(join(root, path), text);
    else store.set(`own/${path}`, Buffer.from(text));
  }
  const own = root ? new DiskFolder(root) : new KeyValueFolder(store, 'own');
  const window = windowOn({ shipped, own, data: new KeyValueFolder(new PathMap(), 'data') });
  for (const each of changes) await window.ask('save', each);
  const texts = () =>
    root
      ? readdirSync(root, { recursive: true })
          .filter((path) => statSync(join(root, path)).isFile())
          .map((path) => [path, readFileSync(join(root, path), 'utf8')])
      : [...store].map(([path, bytes]) => [path.slice('own/'.length), Buffer.from(bytes).toString()]);
  return { ...window, texts };
}

/** What the player can play, pack by pack, and all that is stored. */
function look({ library, profile, texts }) {
  const packs = library.locations().map(({ id }) => [id, playableLevels(library.readPack(id))]);
  // The note of where each pack's folder is gets brought up to date by this very look.
  const { records, documents } = profile.load().profile;
  return { packs: new Map(packs), records, documents: { ...documents, packs: null }, files: new Map(texts().sort()) };
}

const isPackFile = (path) => /(^|\/)pack\.txt$/i.test(path);
const linesOf = (text) => text.split('\n').filter((line) => line && !line.startsWith('id:'));
const countOf = (levels, { level }) => levels.filter((each) => each.level.name === level.name).length;

function expectMineUnchanged(before, after) {
  for (const [path, text] of before.files) {
    if (isPackFile(path)) expect(linesOf(after.files.get(path))).toEqual(expect.arrayContaining(linesOf(text)));
    else expect(after.files.get(path), path).toBe(text);
  }
  const playOf = (levels) => levels.map(({ number, fileName, level }) => `${number} ${fileName} ${level.name}`);
  const campaign = before.packs.get('campaign');
  const hasBegun =
    campaign.some(({ level }) => before.records.has(levelIdOf(level))) ||
    [...before.files.keys()].some((path) => LEVEL_NAMES.includes(path));
  if (hasBegun) expect(playOf(after.packs.get('campaign'))).toEqual(playOf(campaign));
  for (const [id, levels] of before.packs) {
    if (id !== 'campaign') expect(playOf(after.packs.get(id))).toEqual(expect.arrayContaining(playOf(levels)));
  }
  expect(after.documents.puzzles.daily).toMatchObject(before.documents.puzzles.daily);
}

function expectTheirFilesArrived(theirs, after, leftOut) {
  const texts = new Set(after.files.values());
  const lines = new Set([...texts].flatMap(linesOf));
  const named = leftOut.flatMap((notice) => notice.slice(notice.indexOf(': ') + 2, -1).split(', '));
  for (const [path, text] of theirs.files) {
    const isNamed = named.some((name) => (name.endsWith('/') ? path.startsWith(name) : path === name));
    const isThere = isPackFile(path) ? linesOf(text).every((line) => lines.has(line)) : texts.has(text);
    expect(isNamed || isThere, path).toBe(true);
  }
  // Each of their packs can be played whole in some pack here, with a level as often as it was there.
  const played = [...after.packs.values()];
  for (const [id, levels] of theirs.packs) {
    if (id === 'campaign') continue;
    const holdsAll = (here) => levels.every((entry) => countOf(here, entry) >= countOf(levels, entry));
    expect(played.some(holdsAll), id).toBe(true);
  }
  for (const [path, text] of theirs.files) {
    if (LEVEL_NAMES.includes(path)) expect(countOf(played.flat(), parseLevel(text)), path).toBeGreaterThan(0);
  }
  for (const text of Object.values(theirs.documents.puzzles.daily)) {
    const isDaily = Object.values(after.documents.puzzles.daily).includes(text);
    expect(isDaily || countOf(played.flat(), parseLevel(text)) > 0).toBe(true);
  }
}

function expectProfileKept(side, after) {
  for (const [id, { best, gems }] of side.records) {
    expect(after.records.get(id).best.ticks).toBeLessThanOrEqual(best.ticks);
    expect(after.records.get(id).gems).toBeGreaterThanOrEqual(gems);
  }
  const runs = ({ documents }) =>
    Object.values(documents['high-scores'].tables).flatMap((all) => all.map(({ run }) => run));
  const drafts = ({ documents }) => Object.values(documents.draft.kept).map(({ text }) => text);
  const feats = ({ documents }) => documents.logbook.feats;
  for (const listOf of [runs, drafts, feats]) expect(listOf(after)).toEqual(expect.arrayContaining(listOf(side)));
}

test('after a backup and a restore nothing of either side is missing or hidden, and a second restore changes nothing', async () => {
  await fc.assert(
    fc.asyncProperty(machine, machine, async (there, here) => {
      const [source, target] = [await setUp(there), await setUp(here)];
      const { bytes, notices: leftOut } = await backUp(source.services);
      const [theirs, before] = [look(source), look(target)];

      const summary = (await target.ask('restore-backup', bytes)).notices.join('\n');
      const after = look(target);
      expect(summary).toMatch(/^The backup is restored/);
      expectMineUnchanged(before, after);
      expectTheirFilesArrived(theirs, after, leftOut);
      for (const side of [before, theirs]) expectProfileKept(side, after);
      for (const [name, label] of Object.entries({ musicPercent: 'Music', endlessLives: 'Endless lives' })) {
        expect(summary.includes(label)).toBe(after.documents.settings[name] !== before.documents.settings[name]);
      }

      const again = await target.ask('restore-backup', bytes);
      expect(again.notices).toEqual([expect.stringMatching(/0 new or better wins, 0 high scores and 0 levels/)]);
      expect(look(target)).toEqual(after);
    }),
    { numRuns: 150 },
  );
});

test('restoring a backup where it was made changes nothing', async () => {
  await fc.assert(
    fc.asyncProperty(machine, async (here) => {
      const window = await setUp(here);
      const [{ bytes }, before] = [await backUp(window.services), look(window)];
      await window.ask('restore-backup', bytes);
      expect(look(window)).toEqual(before);
    }),
    { numRuns: 50 },
  );
});
