import { execFileSync, spawnSync } from 'node:child_process';
import { accessSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { ELECTRON_VERSION } from '../../app/cli/runtime/conda-electron.ts';
import { electronEnvironment, electronFlags, hasDisplay, prepareElectron } from '../../app/cli/runtime/electron.ts';
import { ensureLibraries } from '../../app/cli/runtime/system-packages.ts';
import { devDependencies, optionalDependencies, peerDependencies } from '../../package.json';
import { scratchFolder } from '../storage/scratch.ts';

// Nothing here may download or install anything.
vi.mock('node:child_process', () => ({ execFileSync: vi.fn(), spawnSync: vi.fn() }));
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const existsSync = (path) => !path.includes('node_modules/electron/dist') && fs.existsSync(path);
  return { ...fs, existsSync, accessSync: vi.fn() };
});

function machine({ uid = 1000, ldd = '', programs = ['apt-get'] } = {}) {
  vi.spyOn(process, 'getuid').mockReturnValue(uid);
  vi.spyOn(console, 'error').mockReturnValue();
  spawnSync.mockImplementation((program, words) =>
    program === 'ldd' ? { stdout: ldd } : { stdout: programs.find((name) => name === words.at(-1)) ?? '' },
  );
}

afterEach(() => {
  vi.resetAllMocks();
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('the game is never started as a plain Node', () => {
  vi.stubEnv('ELECTRON_RUN_AS_NODE', '1');
  expect(electronEnvironment()).not.toHaveProperty('ELECTRON_RUN_AS_NODE');
});

test('an npm install takes any Electron from the one that stands in to the one that is packaged', () => {
  const packaged = Number(/\d+/.exec(devDependencies.electron));
  expect(peerDependencies.electron).toBe(`>=${ELECTRON_VERSION} <${packaged + 1}`);
  // Otherwise an Electron that cannot download itself would fail the whole install.
  expect(optionalDependencies.electron).toBe(peerDependencies.electron);
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  const ldd = '\tlibnss3.so => not found\n\tlibc.so.6 => /lib/libc.so.6\n';

  test('Wayland alone is a display', () => {
    vi.stubEnv('DISPLAY', '').stubEnv('WAYLAND_DISPLAY', 'wayland-0');
    expect(hasDisplay()).toBe(true);
  });

  test.each([
    [0, ['--no-sandbox']],
    [1000, []],
  ])('user %i gets the flags %j', (uid, flags) => {
    machine({ uid });
    expect(electronFlags()).toEqual(flags);
  });

  test('ELECTRON_OVERRIDE_DIST_PATH is used, with nothing installed', () => {
    machine({ uid: 0 });
    const folder = scratchFolder({ electron: '' });
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder);
    expect(prepareElectron()).toBe(join(folder, 'electron'));
    expect(execFileSync).not.toHaveBeenCalled();
  });

  test('an override with no Electron in it is an error', () => {
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', scratchFolder());
    expect(prepareElectron).toThrow(/ELECTRON_OVERRIDE_DIST_PATH is set, but .* does not exist/);
  });

  test('a download that fails names its cause', () => {
    machine();
    vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', '').stubEnv('XDG_CACHE_HOME', scratchFolder());
    expect(prepareElectron).toThrow('Check the connection');
    accessSync.mockImplementation(() => {
      throw new Error('EACCES');
    });
    expect(prepareElectron).toThrow(/may not write.*sudo .*install\.js/s);
  });

  test('root has missing libraries installed', () => {
    machine({ uid: 0, ldd });
    ensureLibraries('electron');
    expect(execFileSync.mock.calls).toMatchObject([
      ['apt-get', expect.arrayContaining([expect.stringContaining('libnss3')]), {}],
    ]);
  });

  test.each([
    ['anyone else gets the line to run', { ldd }, /libnss3\.so.*sudo apt-get .*libnss3/s],
    ['a system without apt gets the list', { uid: 0, ldd, programs: [] }, /equivalents of: .*libnss3/],
  ])('%s', (_, setup, message) => {
    machine(setup);
    expect(() => ensureLibraries('electron')).toThrow(message);
    expect(execFileSync).not.toHaveBeenCalled();
  });
});
