// The .deb, made with dpkg-deb. electron-builder's own needs a download, and sets up the sandbox helper only where root may
// make no namespaces, though it is ordinary users who need it.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { LinuxTargetHelper } from 'app-builder-lib/out/targets/LinuxTargetHelper.js';
import type { LinuxPackager } from 'electron-builder';

export interface DebParts {
  readonly name: string;
  readonly appFolder: string;
  readonly control: Readonly<Record<string, string | null | undefined>>;
  /** By path in the package. */
  readonly files: ReadonlyMap<string, string | Buffer>;
}

/** Takes everything from electron-builder.yml, through the code that reads it for the other Linux formats. */
export async function describeDeb(packager: LinuxPackager, appFolder: string): Promise<DebParts> {
  const { executableName: name, appInfo } = packager;
  const options = { ...packager.platformSpecificBuildOptions, ...packager.config.deb };
  const helper = new LinuxTargetHelper(packager);

  const files = new Map<string, string | Buffer>([
    [`usr/share/applications/${name}.desktop`, await helper.computeDesktopEntry(options)],
    [`usr/share/doc/${name}/copyright`, readFileSync('LICENSE')],
  ]);
  const mimeTypes = await helper.mimeTypeFiles;
  if (mimeTypes) files.set(`usr/share/mime/packages/${name}.xml`, readFileSync(mimeTypes));
  for (const { file, size } of await helper.icons) {
    files.set(`usr/share/icons/hicolor/${size}x${size}/apps/${name}.png`, readFileSync(file));
  }
  const control = {
    Package: name,
    Version: helper.getSanitizedVersion('deb'),
    Maintainer: options.maintainer,
    Section: options.packageCategory,
    Priority: 'optional',
    Depends: options.depends?.join(', '),
    Description: `${options.synopsis}\n ${appInfo.description}`,
  };
  return { name, appFolder, control, files };
}

/** Writes the package beside the unpacked app, and returns its path. */
export function makeDeb({ name, appFolder, control, files }: DebParts, gzipLevel: string): string {
  const root = mkdtempSync(`${appFolder}-deb-`);
  const place = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };
  try {
    cpSync(appFolder, place(`opt/${name}`), { recursive: true });
    symlinkSync(`/opt/${name}/${name}`, place(`usr/bin/${name}`));
    for (const [path, content] of files) writeFileSync(place(path), content);

    const architecture = output('dpkg', '--print-architecture');
    const kibibytes = Number.parseInt(output('du', '-sk', '--apparent-size', root), 10);
    const fields = Object.entries({ Architecture: architecture, 'Installed-Size': kibibytes, ...control });
    writeFileSync(place('DEBIAN/control'), fields.map(([field, value]) => `${field}: ${value}\n`).join(''));

    // Readable by every user, whatever the umask was.
    output('chmod', '-R', 'u=rwX,go=rX', root);
    // Chromium's sandbox falls back on this helper where a user may not make namespaces, as on Ubuntu 24.04.
    chmodSync(place(`opt/${name}/chrome-sandbox`), 0o4755);
    const deb = join(dirname(appFolder), `${name}-${control.Version}-linux-${architecture}.deb`);
    output('dpkg-deb', '--build', '--root-owner-group', '-Zgzip', `-z${gzipLevel}`, root, deb);
    return deb;
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

function output(program: string, ...words: string[]): string {
  return execFileSync(program, words, { encoding: 'utf8' }).trim();
}
