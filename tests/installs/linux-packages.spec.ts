// Run by `npm run test:deb`, as root, after `npm run dist`. It installs the package on this machine, and removes it.
import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram, installPackages, isRoot } from '../../app/cli/runtime/system-packages.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { expect, test } from '../e2e/game.ts';
import { STROLL } from '../e2e/levels.ts';
import { expectAsReleased } from '../e2e/released-screens.ts';
import { board, fixtureBytes } from '../support/boards.ts';
import { RELEASED, releasePath, secondReleasePath, shownBySecondRelease } from '../support/release.ts';
import { built, NAME, run } from './built-packages.ts';
import { publishCaves, winExported } from './exporting.ts';
import { withGame } from './installed-game.ts';

const NOBODY = { uid: 65534, gid: 65534 };
const DESKTOP_ENTRY = `/usr/share/applications/${NAME}.desktop`;
const OWN_LEVEL = "Documents/Ricky's Adventure/level1.txt";
const RELEASES = {
  first: { folder: releasePath(''), shown: RELEASED.desktop, replay: 'replays/adventure.ricky' },
  second: { folder: secondReleasePath('desktop'), shown: shownBySecondRelease('desktop'), replay: 'solved.ricky' },
};
const PROFILE = ".config/Ricky's Adventure/profile";

/** A container may forbid even root the namespaces that the sandbox is made of. */
const canSandbox = spawnSync('unshare', ['--pid', '--net', '--fork', 'true']).status === 0;
const flags = canSandbox ? [] : ['--no-sandbox'];

/** Makes the machine's folder an ordinary user's home, with a level of their own. */
function ordinaryUser(machine) {
  const { home } = machine;
  machine.write('.config/user-dirs.dirs', 'XDG_DOCUMENTS_DIR="$HOME/Documents"\n');
  machine.write(OWN_LEVEL, board('XKD', '---'));
  copyFileSync(process.env.XAUTHORITY, join(home, '.Xauthority'));
  run('chown', '-R', `${NOBODY.uid}:${NOBODY.gid}`, home);
  return { ...NOBODY, cwd: home, env: { HOME: home, PATH: '/usr/bin:/bin', DISPLAY: process.env.DISPLAY } };
}

async function winALevel(player) {
  await player.choose('Workshop');
  await expect(player.page.locator('.tile')).toHaveCount(shippedLevels().length);
  await player.press('Escape');
  await player.choose('Play with three lives');
  await player.holdUntil('ArrowRight', player.dialog(/Level complete/));
}

async function expectSandbox(browser) {
  if (!canSandbox) return console.warn('This machine allows no sandbox, so the game ran without one.');
  const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const status = readFileSync(`/proc/${processInfo.find(({ type }) => type === 'renderer').id}/status`, 'utf8');
  const depth = (text) => /^NSpid:(.*)/m.exec(text)[1].split('\t').length;
  expect(status).toMatch(new RegExp(`^Uid:\t${NOBODY.uid}\t`, 'm'));
  expect(status).toMatch(/^Seccomp:\t2/m);
  expect(depth(status)).toBeGreaterThan(depth(readFileSync('/proc/self/status', 'utf8')));
}

test.beforeAll(() => {
  if (!isRoot()) throw new Error('Installing a package needs root. Run:\n  sudo env "PATH=$PATH" npm run test:deb');
  if (existsSync(DESKTOP_ENTRY)) throw new Error(`${NAME} is installed here already, and this test would remove it.`);
  if (!findProgram('desktop-file-validate')) installPackages(['desktop-file-utils'], 'The desktop entry is checked');
  if (!findProgram('xdotool')) installPackages(['xdotool'], "The system's file dialog is answered from outside");
});

test("the .deb installs, plays, opens replays, and leaves the player's files behind", async ({ machine }) => {
  const replay = machine.write('A good run.ricky', fixtureBytes('replays/version-1.ricky'));
  machine.write("Documents/Ricky's Adventure/Caves/level1.txt", STROLL);
  const user = ordinaryUser(machine);
  run('apt-get', 'install', '-qq', '--yes', '--no-install-recommends', built('.deb'));
  const installed = run('dpkg', '--listfiles', NAME).split('\n');
  try {
    await test.step('win a level, in the sandbox', () =>
      withGame(NAME, flags, user, async (player, browser) => {
        await winALevel(player);
        await expectSandbox(browser);
      }));

    await test.step('start in the sandbox of a system that allows users no namespaces', () =>
      withGame(NAME, [...flags, '--disable-namespace-sandbox'], user, (_, browser) => expectSandbox(browser)));

    await test.step('open a replay as a file manager does', async () => {
      run('desktop-file-validate', DESKTOP_ENTRY);
      const type = 'application/x-ricky-replay';
      expect(readFileSync('/usr/share/mime/globs', 'utf8')).toContain(`${type}:*.ricky`);
      expect(run('xdg-mime', 'query', 'default', type)).toBe(`${NAME}.desktop`);
      const [, program] = /^Exec=(.*) %U$/m.exec(readFileSync(DESKTOP_ENTRY, 'utf8'));
      await withGame(program, [...flags, pathToFileURL(replay).href], user, (player) =>
        expect(player.screen('Replay')).toBeVisible(),
      );
    });

    for (const [which, { folder, shown, replay }] of Object.entries(RELEASES)) {
      await test.step(`open all that the ${which} release stored`, async () => {
        const data = join(machine.home, which);
        cpSync(folder, data, { recursive: true });
        run('chown', '-R', `${NOBODY.uid}:${NOBODY.gid}`, data);
        const words = [...flags, `--user-data-dir=${data}`];
        const returning = { ...user, env: { ...user.env, RICKY_FOLDER: join(data, 'documents') } };
        await withGame(NAME, words, returning, (player) => expectAsReleased(player, shown));
        await withGame(NAME, [...words, join(data, replay)], returning, (player) =>
          expect(player.screen('Replay')).toBeVisible(),
        );
      });
    }

    await test.step('export a pack, and win the exported game in a browser', async () => {
      const zip = join(machine.home, 'Documents/Caves (web).zip');
      await withGame(NAME, flags, user, (player) => publishCaves(player, zip));
      await winExported(readFileSync(zip));
    });

    await test.step('refuse to run as Node', async () => {
      const script = machine.write('script.cjs', 'process.exit(7)');
      const env = { ...user.env, ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: `--require ${script}` };
      await withGame(NAME, [...flags, '--inspect-brk=0'], { ...user, env }, (player) =>
        expect(player.screen('Main menu')).toBeVisible(),
      );
    });
  } finally {
    run('apt-get', 'purge', '-qq', '--yes', NAME);
  }

  expect([...installed, `/usr/bin/${NAME}`].filter((path) => path.includes(NAME) && existsSync(path))).toEqual([]);
  expect(machine.read(OWN_LEVEL)).toContain('XKD');
  expect(machine.bests(PROFILE)).toHaveLength(1);
});

test('the tar.gz plays where it is unpacked', async ({ machine }) => {
  run('tar', '-xzf', built('.tar.gz'), '-C', machine.home, '--strip-components=1');
  const user = ordinaryUser(machine);
  // The step that docs/installing.md gives for systems that allow users no namespaces.
  run('chown', 'root', join(machine.home, 'chrome-sandbox'));
  run('chmod', '4755', join(machine.home, 'chrome-sandbox'));
  await withGame(join(machine.home, NAME), flags, user, async (player, browser) => {
    await winALevel(player);
    await expectSandbox(browser);
  });
});
