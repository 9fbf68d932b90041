// Run by `npm run test:deb`, as root, after `npm run dist`. It installs the package on this machine, and removes it.
import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram, installPackages, isRoot } from '../../app/cli/runtime/system-packages.ts';
import { shippedLevels } from '../../scripts/shipped-levels.ts';
import { expect, test } from '../e2e/game.ts';
import { expectAsReleased } from '../e2e/released-screens.ts';
import { board, fixtureBytes } from '../support/boards.ts';
import { RELEASED, releasePath } from '../support/release.ts';
import { withGame } from './installed-game.ts';

const NAME = 'rickys-adventure';
const NOBODY = { uid: 65534, gid: 65534 };
const DESKTOP_ENTRY = `/usr/share/applications/${NAME}.desktop`;
const OWN_LEVEL = "Documents/Ricky's Adventure/level1.txt";
const PROFILE = ".config/Ricky's Adventure/profile";

const run = (program, ...words) => execFileSync(program, words, { encoding: 'utf8' }).trim();

/** A container may forbid even root the namespaces that the sandbox is made of. */
const canSandbox = spawnSync('unshare', ['--pid', '--net', '--fork', 'true']).status === 0;
const flags = canSandbox ? [] : ['--no-sandbox'];

function built(ending) {
  const names = existsSync('release') ? readdirSync('release') : [];
  const name = names.find((each) => each.includes('-linux-') && each.endsWith(ending));
  if (!name) throw new Error(`There is no ${ending} in release/. Run "npm run dist" first.`);
  return resolve('release', name);
}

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
});

test("the .deb installs, plays, opens replays, and leaves the player's files behind", async ({ machine }) => {
  const replay = machine.write('A good run.ricky', fixtureBytes('replays/version-1.ricky'));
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

    await test.step('open all that the first release stored', async () => {
      const [data, documents] = [join(machine.home, 'released'), join(machine.home, 'released/documents')];
      cpSync(releasePath(''), data, { recursive: true });
      run('chown', '-R', `${NOBODY.uid}:${NOBODY.gid}`, data);
      const words = [...flags, `--user-data-dir=${data}`];
      const returning = { ...user, env: { ...user.env, RICKY_FOLDER: documents } };
      await withGame(NAME, words, returning, (player) => expectAsReleased(player, RELEASED.desktop));
      await withGame(NAME, [...words, join(data, 'replays/adventure.ricky')], returning, (player) =>
        expect(player.screen('Replay')).toBeVisible(),
      );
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
