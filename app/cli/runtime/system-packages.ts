import { execFileSync, spawnSync } from 'node:child_process';

export function isRoot(): boolean {
  return process.getuid?.() === 0;
}

/** Its path, if it is installed. */
export function findProgram(name: string): string | undefined {
  return spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout?.trim() || undefined;
}

export function ensureLibraries(electron: string): void {
  if (process.platform !== 'linux') return;
  const linked = spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout ?? '';
  const missing = linked.match(/\S+(?= => not found)/g);
  if (!missing) return;
  // Debian 13 and Ubuntu 24.04 renamed some of these; `satisfy` takes whichever name the system has.
  const packages = ['libgtk-3-0t64 | libgtk-3-0', 'libnss3', 'libasound2t64 | libasound2', 'libgbm1'];
  installPackages(
    packages,
    `Electron needs libraries that are missing (${[...new Set(missing)].slice(0, 3).join(', ')})`,
  );
}

/** Installs Debian packages as root. Anyone else is given the one line to run. */
export function installPackages(packages: readonly string[], why: string): void {
  if (!findProgram('apt-get')) throw new Error(`${why}. Install your system's equivalents of: ${packages.join(', ')}`);
  const install = ['satisfy', '--yes', '--no-install-recommends'];
  const wanted = packages.join(', ');
  if (!isRoot())
    throw new Error(`${why}. Run:\n  sudo apt-get update && sudo apt-get ${install.join(' ')} "${wanted}"`);

  console.error(`${why}. Installing ${wanted}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  // One broken source fails the update, yet the install may still succeed.
  spawnSync('apt-get', ['update', '-qq'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
  // The system's own updates often hold the lock.
  const patiently = ['-qq', '-o', 'DPkg::Lock::Timeout=600'];
  execFileSync('apt-get', [...patiently, ...install, wanted], { env, stdio: ['ignore', 'ignore', 'inherit'] });
}
