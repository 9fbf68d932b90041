import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { chosenIn } from '../../app/game/pack.ts';
import { backUp } from '../../app/host/backups.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { levelText, namesIn, scratchLibrary } from '../storage/scratch-library.ts';
import { parseBackup } from '../support/backups.ts';
import { keepFile } from '../support/keep-file.ts';
import { windowOn } from './window-on.ts';

function desktop(files) {
  const { library, path, contents } = scratchLibrary(files);
  const window = windowOn({ shipped: library.shipped, own: library.own, data: KeyValueFolder.holding('data', {}) });
  const packs = () =>
    window.library
      .locations()
      .slice(1)
      .map(({ id }) => window.library.readPack(id));
  return { ...window, path, contents, packs };
}

async function backupOf({ services }) {
  const { bytes, notices } = await backUp(services);
  const paths = parseBackup(bytes).packs.flatMap(({ folderName, files }) =>
    [...files.keys()].map((path) => `${folderName}/${path}`),
  );
  return { bytes, paths, notices };
}

describe('an extracted zip', () => {
  const EXTRACTED = {
    'Caves/Caves/level1.txt': levelText('A'),
    'Caves/__MACOSX/Caves/._level1.txt': '',
    'All/All/Sea/level7.txt': levelText('B'),
    'All/All/Sky/level1.txt': levelText('C'),
    'All/All/README.txt': 'Hello',
  };

  test('plays as its packs, which are in the backup with the files around them', async () => {
    const window = desktop(EXTRACTED);
    expect(await backupOf(window)).toMatchObject({
      paths: ['Sea/All/All/README.txt', 'Sea/level7.txt', 'Sky/level1.txt', 'Caves/level1.txt'],
      notices: [],
    });
    expect(window.packs().map((pack) => `${pack.name}: ${namesIn(pack)}`)).toEqual(['Sea: B', 'Sky: C', 'Caves: A']);
  });

  test('can be renamed and deleted, and leaves no empty pack', async () => {
    const { ask, packs, path } = desktop(EXTRACTED);
    const [sea, , caves] = packs();
    await ask('change-pack', { packId: sea.id, change: { title: 'Ocean' } });
    expect(readdirSync(path('own/All/All'))).toEqual(['Ocean', 'README.txt', 'Sky']);
    for (const { id } of [caves, sea]) expect(await ask('trash-pack', id)).toBeNull();
    expect(packs().map(({ name }) => name)).toEqual(['Sky']);
  });

  test('in the folder Imported does not scatter the levels that are imported later', async () => {
    const { library, packs } = desktop({ 'Imported/Caves/level1.txt': levelText('A') });
    for (const name of 'BC') await keepFile(library, 'a.txt', Buffer.from(levelText(name)));
    expect(packs().map(namesIn)).toEqual([['A'], ['B', 'C']]);
  });
});

test("a pack's oddly named files and subfolders are in the backup, and all else is named", async () => {
  const carried = ['A/level1.txt', 'A/level2 (1).csv', 'A/old/level1.txt'];
  const others = ['A/art/one.png', 'A/art/two.png', 'A/map.png', '.git/HEAD', '.DS_Store'];
  const window = desktop(Object.fromEntries([...carried, ...others].map((path) => [path, levelText(path)])));
  expect(await backupOf(window)).toMatchObject({
    paths: carried,
    notices: [expect.stringMatching(/: \.git\/, A\/map.png, A\/art\/\.$/)],
  });
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('a folder with a Latin-1 name is played, edited and backed up', async () => {
    const window = desktop({ 'level1.txt': '' });
    const inFolder = (name) => Buffer.concat([Buffer.from(window.path('own/')), Buffer.from(name, 'latin1')]);
    for (const [folder, name] of [
      ['Caf\xE8', 'A'],
      ['Caf\xE9', 'B'],
    ]) {
      mkdirSync(inFolder(folder));
      writeFileSync(inFolder(`${folder}/level1.txt`), levelText(name));
    }
    const [pack] = window.packs();
    await window.ask('replace-level', { chosen: chosenIn(pack, pack.files[0]), text: levelText('Edited') });
    expect(window.packs().map((each) => `${each.name}: ${namesIn(each)}`)).toEqual(['Caf?: Edited', 'Caf? 2: B']);
    expect(readdirSync(window.path('own'), 'latin1')).toEqual(['Caf\xE8', 'Caf\xE9', 'level1.txt']);
    expect(await window.ask('trash-pack', pack.id)).toContain('not UTF-8');

    const [{ bytes, notices }, other] = [await backupOf(window), desktop()];
    await other.ask('restore-backup', bytes);
    expect([notices, other.packs().map(namesIn)]).toEqual([[], [['Edited'], ['B']]]);
  });

  test('a broken link, a loop, a pipe and a name with a backslash are named', async () => {
    const window = desktop({ 'A/level1.txt': levelText('A'), 'B\\level1.txt': levelText('B') });
    symlinkSync('nowhere', window.path('own/A/level2.txt'));
    symlinkSync('.', window.path('own/A/loop'));
    execFileSync('mkfifo', [window.path('own/A/level3.txt')]);
    expect(await backupOf(window)).toMatchObject({
      paths: ['A/level1.txt'],
      notices: [expect.stringContaining(': B\\level1.txt, A/level3.txt, A/loop/, A/level2.txt.')],
    });
  });
});
