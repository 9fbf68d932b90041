// Windows' own Node on Linux: conda-forge's node.exe, under Debian's Wine.
import { execFileSync, spawnSync } from 'node:child_process';
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { cacheFolder, makeWhole, micromamba } from '../app/cli/runtime/conda.ts';
import { findProgram, installPackages } from '../app/cli/runtime/system-packages.ts';

const NODE_VERSION = 22;
const NO_MICROMAMBA =
  "Windows' Node is fetched from conda-forge with micromamba, which is not installed. Install it " +
  '(https://mamba.readthedocs.io), or set WINDOWS_NODE to a node.exe of version 22 from nodejs.org.';

/** Runs Node with these arguments, prints what it says, and returns its exit status. `log` is a file for it to write. */
export function runNodeUnderWine(words: readonly string[], log: string): number | null {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('This needs Windows, or Linux on x64.');
  const [node, env] = [windowsNode(), wineEnvironment(windowsFolder())];
  // Under Wine, Node cannot open a Unix pipe or terminal.
  const output = openSync(log, 'w');
  const { status } = spawnSync('wine', [node, ...words], { env, stdio: ['ignore', output, output] });
  closeSync(output);
  process.stdout.write(readFileSync(log));
  return status;
}

function windowsNode(): string {
  if (process.env.WINDOWS_NODE) return process.env.WINDOWS_NODE;
  const folder = cacheFolder(`windows-node-${NODE_VERSION}`);
  if (!existsSync(folder)) {
    if (!findProgram('micromamba')) throw new Error(NO_MICROMAMBA);
    console.error(`Fetching Node ${NODE_VERSION} for Windows from conda-forge…`);
    makeWhole(folder, (scratch) => {
      const [prefix, runtime] = [join(scratch, 'env'), join(scratch, 'runtime')];
      const source = ['--platform', 'win-64', '--override-channels', '--channel', 'conda-forge'];
      micromamba('create', '--quiet', '--yes', '--prefix', prefix, ...source, `nodejs=${NODE_VERSION}`);
      mkdirSync(runtime);
      renameSync(join(prefix, 'node.exe'), join(runtime, 'node.exe'));
      return runtime;
    });
  }
  return join(folder, 'node.exe');
}

/** Wine's drive C and registry, apart from any that the user has. */
function windowsFolder(): string {
  if (!findProgram('wine')) installPackages(['wine', 'wine64'], "Windows' Node runs under Wine");
  const folder = cacheFolder('wine');
  if (existsSync(folder)) return folder;
  console.error('Setting Wine up…');
  makeWhole(folder, (scratch) => {
    const prefix = join(scratch, 'prefix');
    const options = { env: wineEnvironment(prefix), stdio: 'ignore' } as const;
    execFileSync('wine', ['wineboot', '--init'], options);
    // Node refuses Windows 7, which Wine 8 claims to be.
    execFileSync('wine', ['winecfg', '-v', 'win10'], options);
    execFileSync('wineserver', ['--wait'], options);
    return prefix;
  });
  return folder;
}

/** With no display, no offer to download Mono or Gecko, and no entries in the user's menus. */
function wineEnvironment(prefix: string): NodeJS.ProcessEnv {
  const { DISPLAY: _, WAYLAND_DISPLAY: __, ...environment } = process.env;
  const disabled = 'mscoree,mshtml,winemenubuilder.exe=';
  return { ...environment, WINEPREFIX: prefix, WINEDEBUG: '-all', WINEDLLOVERRIDES: disabled, LC_ALL: 'C.UTF-8' };
}
