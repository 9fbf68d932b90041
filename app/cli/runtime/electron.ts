import { spawnSync } from 'node:child_process';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { release } from 'node:os';
import { dirname, join } from 'node:path';
import { cachedCondaElectron, installCondaElectron } from './conda-electron.ts';
import { ensureLibraries, isRoot } from './system-packages.ts';

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};
const EXECUTABLE = EXECUTABLES[process.platform] ?? 'electron';
const INSTALLERS_NODE = '22.12';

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
  return electron === ownFiles()?.electron;
}

/** Undefined if npm left the package out. It does so when Electron 41, which downloads as it installs, has no network. */
function ownFiles(): { installer: string; electron: string } | undefined {
  try {
    const installer = createRequire(import.meta.url).resolve('electron/install.js');
    return { installer, electron: join(dirname(installer), 'dist', EXECUTABLE) };
  } catch {
    return undefined;
  }
}

function ownElectron(): string | undefined {
  const objection = objectionToSystem(process.platform, release());
  if (objection) throw new Error(objection);
  const files = ownFiles();
  if (!files) return undefined;
  const { installer, electron } = files;
  // A cached stand-in means that the download has failed here before; waiting for that again would slow every start.
  if (!existsSync(electron) && !cachedCondaElectron()) {
    console.error('Downloading Electron…');
    const { status, stderr } = spawnSync(process.execPath, [installer], { encoding: 'utf8' });
    if (status !== 0) console.error(explainInstaller(stderr ?? '', process.versions.node));
  }
  return existsSync(electron) ? electron : undefined;
}

/** What Electron's installer said in failing, without its stack. */
export function explainInstaller(stderr: string, nodeVersion: string): string {
  const lines = stderr.split(/\r?\n/).map((line) => line.trim());
  const said = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.find(Boolean) ?? 'it gave no reason';
  const isOld = nodeVersion.localeCompare(INSTALLERS_NODE, 'en', { numeric: true }) < 0;
  const advice = isOld ? `\nIt asks for Node ${INSTALLERS_NODE} or later, and this is ${nodeVersion}.` : '';
  return `Electron's installer failed: ${said}${advice}`;
}

/** Undefined if Electron can run there. Darwin 22 is macOS 13. */
export function objectionToSystem(platform: string, kernel: string): string | undefined {
  if (platform !== 'darwin' || Number.parseInt(kernel, 10) >= 22) return undefined;
  return 'The window needs macOS 13 or later. The subcommands and the web page work without it.';
}

function whyNoElectron(): string {
  const installer = ownFiles()?.installer;
  try {
    if (installer) accessSync(dirname(installer), constants.W_OK);
  } catch {
    // As after `sudo npm install --global`.
    return `Electron is not downloaded yet, and you may not write to its folder. Run once:\n  sudo "${process.execPath}" "${installer}"`;
  }
  return (
    `Electron could not be downloaded. Check the connection and ${installer ? 'try' : 'install the game'} again, ` +
    'or set ELECTRON_OVERRIDE_DIST_PATH to a folder that holds Electron 41 or later. ' +
    'On Linux x64, installing micromamba gives a third source.'
  );
}
