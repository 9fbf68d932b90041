import { mkdirSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { explainInstaller, objectionToSystem } from '../../app/cli/runtime/electron.ts';
import { levelsFolder } from '../../app/desktop/levels-folder.ts';
import { serveBundle } from '../../app/desktop/serve-bundle.ts';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { scratchFolder } from '../storage/scratch.ts';

const scanner = vi.hoisted(() => {
  const fs = process.getBuiltinModule('fs');
  const [state, { renameSync }] = [{ holds: 0 }, fs];
  fs.renameSync = (...paths) => {
    if (state.holds-- > 0) throw Object.assign(new Error('held'), { code: 'EBUSY' });
    renameSync(...paths);
  };
  return state;
});

const appWith = (getPath) => ({ name: 'Ricky', getPath });

test('without a Documents folder, the levels are in the home folder', () => {
  const app = appWith(() => {
    throw new Error("Failed to get 'documents' path");
  });
  expect(levelsFolder(app, scratchFolder(), true, 'win32')).toBe(join(homedir(), 'Ricky'));
});

test("on macOS a new player's Documents is never looked at, and an old player's levels stay there", () => {
  const [app, data] = [appWith(vi.fn(() => 'Documents')), scratchFolder()];
  expect([true, false].map((isFirst) => levelsFolder(app, data, isFirst, 'darwin'))).toEqual(
    Array(2).fill(join(data, 'Levels')),
  );
  expect(app.getPath).not.toHaveBeenCalled();
  expect(levelsFolder(app, scratchFolder(), false, 'darwin')).toBe(join('Documents', 'Ricky'));
});

test('a file or folder that a scanner holds for a moment is renamed all the same', () => {
  const folder = new DiskFolder(scratchFolder());
  for (const act of [
    () => folder.write('a.txt', 'A'),
    () => folder.rename('a.txt', 'b.txt'),
    () => folder.addFolder('Caves', new Map()),
  ]) {
    scanner.holds = 2;
    act();
    expect(scanner.holds).toBe(-1);
  }
  expect([folder.fileNames(), folder.folderNames()]).toEqual([['b.txt'], ['Caves']]);
});

test('an Electron without registerFileProtocol is served the same bundle, under the same policy', async () => {
  const bundle = join(scratchFolder(), 'renderer');
  mkdirSync(bundle);
  writeFileSync(join(bundle, 'index.html'), 'page');
  const handle = vi.fn();
  serveBundle({ handle }, bundle);
  const fetchPage = (name) => handle.mock.calls[0][1]({ url: `ricky://game/${name}` });
  const page = fetchPage('index.html');
  expect([await page.text(), page.headers.get('content-type')]).toEqual(['page', 'text/html']);
  expect(page.headers.get('content-security-policy')).toContain("default-src 'none'");
  expect(fetchPage('other.html').type).toBe('error');
});

test("the reason why Electron's installer failed is passed on, with the Node that it asks for", () => {
  const stderr = 'install.js:3\n  ^\n\nError [ERR_REQUIRE_ESM]: require() of ES Module\n    at Module';
  expect(explainInstaller(stderr, '20.19.0')).toMatch(/ERR_REQUIRE_ESM.*Module\n.*22\.12.*20\.19\.0/);
  expect(explainInstaller('TypeError: fetch failed', '24.1.0')).toBe(
    "Electron's installer failed: TypeError: fetch failed",
  );
});

test('a Mac that is too old is told so', () => {
  expect(objectionToSystem('darwin', '21.6.0')).toContain('macOS 13');
  expect([objectionToSystem('darwin', '22.1.0'), objectionToSystem('linux', '6.1.0')]).toEqual([undefined, undefined]);
});
