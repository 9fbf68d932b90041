import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { cachedCondaElectron, installCondaElectron } from './conda-electron.ts';
import { ensureLibraries, isRoot } from './system-packages.ts';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Gets an Electron runtime and the libraries that it needs, and returns its executable. */
export function prepareElectron(): string {
  const electron = overriddenElectron() ?? ownElectron() ?? installCondaElectron();
  if (!electron) throw new Error(whyNoElectron());
  ensureLibraries(electron);
  return electron;
}

/** Chromium refuses to run its sandbox as root. Nobody else ever loses it. */
export function electronFlags(): string[] {
  return isRoot() ? ['--no-sandbox'] : [];
}

/** Terminals inside Electron apps set this, and it would turn the game into a plain Node. */
export function electronEnvironment(): NodeJS.ProcessEnv {
  const { ELECTRON_RUN_AS_NODE: _, ...environment } = process.env;
  return environment;
}

/** The usual reason for Electron aborting at once on Linux. */
export function sandboxAdvice(electron: string): string | undefined {
  const helper = join(dirname(electron), 'chrome-sandbox');
  const info = statSync(helper, { throwIfNoEntry: false });
  if (!info || isRoot() || (info.uid === 0 && info.mode & 0o4000)) return undefined;
  return (
    'Electron stopped. If it mentioned its sandbox, this system (Ubuntu 24.04, for one) needs, once:\n' +
    `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`
  );
}

function overriddenElectron(): string | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const electron = join(folder, EXECUTABLE);
  if (!existsSync(electron)) throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is set, but ${electron} does not exist.`);
  return electron;
}

/** Whether this is the one that the `electron` package downloads. */
export function isOwnElectron(electron: string): boolean {
  return electron === ownFiles().electron;
}

function ownFiles(): { installer: string; electron: string } {
  const installer = createRequire(import.meta.url).resolve('electron/install.js');
  return { installer, electron: join(dirname(installer), 'dist', EXECUTABLE) };
}

function ownElectron(): string | undefined {
  const { installer, electron } = ownFiles();
  // A cached stand-in means that the download has failed here before; waiting for that again would slow every start.
  if (!existsSync(electron) && !cachedCondaElectron()) {
    console.error('Downloading Electron…');
    spawnSync(process.execPath, [installer], { stdio: 'ignore' });
  }
  return existsSync(electron) ? electron : undefined;
}

function whyNoElectron(): string {
  const { installer } = ownFiles();
  try {
    accessSync(dirname(installer), constants.W_OK);
  } catch {
    // As after `sudo npm install --global`.
    return `Electron is not downloaded yet, and you may not write to its folder. Run once:\n  sudo "${process.execPath}" "${installer}"`;
  }
  return (
    'Electron could not be downloaded. Check the connection and try again, or set ELECTRON_OVERRIDE_DIST_PATH to a ' +
    'folder that holds Electron 41 or later. On Linux x64, installing micromamba gives a third source.'
  );
}
