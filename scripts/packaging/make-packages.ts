// Builds the packages of electron-builder.yml that this machine can, into release/.
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Configuration, type LinuxPackager } from 'electron-builder';
import { isOwnElectron, prepareElectron } from '../../app/cli/runtime/electron.ts';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';
import { name } from '../../package.json';
import { type DebParts, describeDeb, makeDeb } from './make-deb.ts';

/** It names the folder in /opt, and Chromium cannot start its sandbox helper from a path with a space. */
const LINUX: Configuration = { productName: name };

/** electron-builder downloads Electron and a tool for each format. With neither, these packages can still be made. */
async function buildWithoutDownloads(runtimeFolder: string): Promise<string[]> {
  const sevenZip = (): string | undefined => findProgram('7zz') ?? findProgram('7z');
  if (!sevenZip()) installPackages(['7zip'], 'The archive is made with 7-Zip');
  process.env.ELECTRON_BUILDER_7ZIP_PATH = sevenZip();
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';

  let deb: DebParts | undefined;
  const archives = await build({
    linux: ['tar.gz'],
    publish: 'never',
    config: {
      ...LINUX,
      electronDist: runtimeFolder,
      electronVersion: readFileSync(join(runtimeFolder, 'version'), 'utf8').trim(),
      afterPack: async ({ packager, appOutDir }) => {
        // electron-builder clears Electron's demonstration app only from a runtime that it has downloaded.
        rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
        deb = await describeDeb(packager as LinuxPackager, appOutDir);
      },
    },
  });
  return deb && findProgram('dpkg-deb') ? [...archives, makeDeb(deb)] : archives;
}

function buildPackages(): Promise<string[]> {
  if (process.platform !== 'linux') return build({ publish: 'never' });
  const electron = prepareElectron();
  return isOwnElectron(electron)
    ? build({ publish: 'never', config: LINUX })
    : buildWithoutDownloads(dirname(electron));
}

try {
  rmSync('release', { recursive: true, force: true });
  console.log((await buildPackages()).join('\n'));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
