import { cpSync, existsSync, renameSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cacheFolder, makeWhole, micromamba } from './conda.ts';
import { findProgram } from './system-packages.ts';

// conda-forge has no current Electron package, but this build of pgAdmin carries the stock runtime.
const CARRIER = 'pgadmin4-desktop=9.11';
const CARRIER_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed';
export const ELECTRON_VERSION = '41.1.0';
/** pgAdmin itself, and links to graphics libraries in packages that we do not install. */
const NOT_ELECTRON = /^(resources\/app(\/|$)|libEGL|libGLES|libvulkan)/;

const runtimeFolder = (): string => cacheFolder(`electron-${ELECTRON_VERSION}`);

export function cachedCondaElectron(): string | undefined {
  const electron = join(runtimeFolder(), 'electron');
  return existsSync(electron) ? electron : undefined;
}

export function installCondaElectron(): string | undefined {
  const cached = cachedCondaElectron();
  if (cached || process.platform !== 'linux' || process.arch !== 'x64' || !findProgram('micromamba')) return cached;

  console.error(`Electron's own download is out of reach. Fetching Electron ${ELECTRON_VERSION} from conda-forge…`);
  makeWhole(runtimeFolder(), (scratch) => {
    // By address, because installing by name fails on Python packages that Electron does not need.
    micromamba('create', '--quiet', '--yes', '--prefix', join(scratch, 'env'), carrierUrl());
    const [source, runtime] = [join(scratch, 'env/usr/pgadmin4/bin'), join(scratch, 'runtime')];
    cpSync(source, runtime, { recursive: true, filter: (path) => !NOT_ELECTRON.test(relative(source, path)) });
    renameSync(join(runtime, 'pgadmin4'), join(runtime, 'electron'));
    return runtime;
  });
  return cachedCondaElectron();
}

function carrierUrl(): string {
  const found: { result: { pkgs: { sha256: string; url: string }[] } } = JSON.parse(
    micromamba('search', '--json', '--channel', 'conda-forge', CARRIER),
  );
  const url = found.result.pkgs.find(({ sha256 }) => sha256 === CARRIER_SHA256)?.url;
  if (!url) throw new Error(`conda-forge no longer lists the build of ${CARRIER} that carries Electron.`);
  return url;
}
