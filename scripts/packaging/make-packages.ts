// Builds the packages of electron-builder.yml that this machine can, into release/.
import { readFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, type Configuration, type LinuxPackager } from 'electron-builder';
import { isOwnElectron, prepareElectron } from '../../app/cli/runtime/electron.ts';
import { findProgram, installPackages } from '../../app/cli/runtime/system-packages.ts';
import { name } from '../../package.json';
import { type DebParts, describeDeb, makeDeb } from './make-deb.ts';

/** electron-builder downloads Electron and a tool for each format. With neither, it can still make the archive. */
function withoutDownloads(runtimeFolder: string): Configuration {
  const sevenZip = (): string | undefined => findProgram('7zz') ?? findProgram('7z');
  if (!sevenZip()) installPackages(['7zip'], 'The archive is made with 7-Zip');
  process.env.ELECTRON_BUILDER_7ZIP_PATH = sevenZip();
  process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ??= '1';
  return { electronDist: runtimeFolder, electronVersion: readFileSync(join(runtimeFolder, 'version'), 'utf8').trim() };
}

async function buildForLinux(): Promise<string[]> {
  const electron = prepareElectron();
  const canDownload = isOwnElectron(electron);
  let deb: DebParts | undefined;
  const packages = await build({
    linux: canDownload ? [] : ['tar.gz'],
    publish: 'never',
    config: {
      ...(canDownload ? {} : withoutDownloads(dirname(electron))),
      // It names the folder in /opt, and Chromium cannot start its sandbox helper from a path with a space.
      productName: name,
      afterPack: async ({ packager, appOutDir }) => {
        // electron-builder clears Electron's demonstration app only from a runtime that it has downloaded.
        rmSync(join(appOutDir, 'resources', 'default_app.asar'), { force: true });
        deb = await describeDeb(packager as LinuxPackager, appOutDir);
      },
    },
  });
  const gzipLevel = process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL ?? '9';
  return deb && findProgram('dpkg-deb') ? [...packages, makeDeb(deb, gzipLevel)] : packages;
}

try {
  rmSync('release', { recursive: true, force: true });
  const packages = process.platform === 'linux' ? buildForLinux() : build({ publish: 'never' });
  console.log((await packages).join('\n'));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
