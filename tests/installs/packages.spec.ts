// Run by `npm run test:packages`, after `npm run dist`. It starts this system's packages; the .deb has a test of its own.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { electronEnvironment, electronFlags } from '../../app/cli/runtime/electron.ts';
import { parseShareCode } from '../../app/storage/parse-share-code.ts';
import { publishedPageUrl } from '../../scripts/page-url.ts';
import { expect, test } from '../e2e/game.ts';
import { STROLL } from '../e2e/levels.ts';
import { built, findBuilt, NAME, run } from './built-packages.ts';
import { withGame } from './installed-game.ts';

/** By the ending of a package's name. Each installs it in an empty folder, and hands `use` the program. */
const INSTALLERS = {
  linux: {
    '.tar.gz': (file, folder, use) => {
      run('tar', '-xzf', file, '-C', folder, '--strip-components=1');
      return use(join(folder, NAME));
    },
    '.AppImage': (file, folder, use) => {
      // Mounting it would need FUSE.
      execFileSync(file, ['--appimage-extract'], { cwd: folder, stdio: 'ignore' });
      return use(join(folder, 'squashfs-root/AppRun'));
    },
  },
  win32: {
    '.exe': async (file, folder, use) => {
      // NSIS takes the folder last and without quotes.
      execFileSync(file, ['/S', `/D=${folder}`], { argv0: 'installer', windowsVerbatimArguments: true });
      try {
        await use(join(folder, `${NAME}.exe`));
      } finally {
        // With `_?=` it does its work before it returns.
        const options = { argv0: 'uninstaller', windowsVerbatimArguments: true };
        execFileSync(join(folder, `Uninstall ${NAME}.exe`), ['/S', `_?=${folder}`], options);
      }
    },
  },
  darwin: {
    [`-${process.arch}.dmg`]: (file, folder, use) => {
      const [volume, bundle] = [join(folder, 'volume'), "Ricky's Adventure.app"];
      run('hdiutil', 'attach', '-readonly', '-nobrowse', '-mountpoint', volume, file);
      run('ditto', join(volume, bundle), join(folder, bundle));
      run('hdiutil', 'detach', '-force', volume);
      return use(join(folder, bundle, "Contents/MacOS/Ricky's Adventure"));
    },
  },
};

async function winAndChallenge(player) {
  await player.screen('Stroll').waitFor();
  await player.strollToTheDoor();
  await player.choose('Challenge a friend');
  const message = await player.page.locator('input[readonly]').inputValue();
  const [, page = ''] = /^(?:(.*)#)?ricky-/.exec(message);
  expect(page, 'the address that the build was given').toBe(publishedPageUrl());
  expect(parseShareCode(message)).toMatchObject({ kind: 'challenge' });
}

for (const [ending, install] of Object.entries(INSTALLERS[process.platform])) {
  test(`the ${ending} starts, and a level that is won in it is stored and can be shared`, async ({ machine }) => {
    test.skip(ending === '.AppImage' && !findBuilt(ending), 'It is built only where its tool can be downloaded.');
    const folder = join(machine.home, NAME);
    mkdirSync(folder);
    const data = `--user-data-dir=${join(machine.home, 'data')}`;
    const words = [...electronFlags(), ...machine.flags, data, machine.write('stroll.txt', STROLL)];
    const env = { ...electronEnvironment(), RICKY_FOLDER: machine.env.RICKY_FOLDER };
    await install(built(ending), folder, (program) => withGame(program, words, { env }, winAndChallenge));
    expect(machine.bests()).toHaveLength(1);
  });
}
