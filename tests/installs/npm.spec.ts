// Run by `npm run test:npm`. The git URL installs the last commit, not the working tree.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';
import { APP_FOLDER, expect, test } from '../e2e/game.ts';
import { board } from '../support/boards.ts';

const PROFILE = "config/Ricky's Adventure/profile";
/** Without what `npm run` adds, by which the checkout's own packages could be found. */
const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name))),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.endsWith('node_modules/.bin'))
    .join(':'),
};

const npm = (cwd, ...words) =>
  execFileSync('npm', [...words, '--loglevel=error', '--no-audit'], { cwd, env: ENVIRONMENT, encoding: 'utf8' }).trim();

const GIT_URL = `git+${pathToFileURL(APP_FOLDER).href.replace(/\/$/, '')}`;

/** Each installs into the folder, and returns the command's path. npm cannot install from git with --global. */
const INSTALLS = {
  'npm pack': (folder) => {
    const archive = npm(folder, 'pack', APP_FOLDER).split('\n').at(-1);
    npm(folder, 'install', '--global', '--prefix', folder, `./${archive}`);
    return join(folder, 'bin/ricky');
  },
  'a git URL': (folder) => {
    npm(folder, 'install', '--prefix', folder, GIT_URL);
    return join(folder, 'node_modules/.bin/ricky');
  },
};

test.beforeAll(() => {
  if (!findProgram('xdotool')) installPackages(['xdotool'], "The game's window is played from outside");
});

for (const [name, installIn] of Object.entries(INSTALLS)) {
  test(`installed from ${name}, ricky opens the game and its subcommands work`, async ({ machine }) => {
    const { home } = machine;
    const program = installIn(home);
    const env = { ...ENVIRONMENT, XDG_CONFIG_HOME: join(home, 'config'), RICKY_FOLDER: machine.env.RICKY_FOLDER };
    const ricky = (...words) =>
      JSON.parse(
        execFileSync(program, [...words, '--json'], { cwd: home, env: { ...env, DISPLAY: '' }, encoding: 'utf8' }),
      );

    machine.write('stroll.txt', board('XKD', '---'));
    expect(ricky('check', 'stroll.txt').verdict).toBe('beatable');
    expect(ricky('solve', 'stroll.txt', '--out', 'win.ricky').verdict).toBe('beatable');
    expect(ricky('play', 'win.ricky').outcome).toBe('won');
    expect(ricky('roll', '--moves', 'R5').ticks).toBe(5);
    ricky('render', 'stroll.txt', '--route', '--out', 'stroll.png');
    expect(machine.read('stroll.png').slice(1, 4)).toBe('PNG');
    machine.write('Pack/level1.txt', board('XKD', '---'));
    expect(ricky('export', 'Pack', '--out', 'game.zip')).toMatchObject({ out: 'game.zip', levels: 1 });

    const game = spawn(program, ['stroll.txt'], { cwd: home, env, stdio: 'ignore' });
    const exit = once(game, 'exit');
    try {
      await expect(() => {
        const window = ['search', '--onlyvisible', '--name', "^Ricky's Adventure", 'windowfocus'];
        spawnSync('xdotool', [...window, 'keydown', 'Right', 'sleep', '2', 'keyup', 'Right']);
        expect(machine.bests(PROFILE)).toHaveLength(1);
      }).toPass({ timeout: 180_000 });
    } finally {
      game.kill('SIGTERM');
      await exit;
    }
  });
}
