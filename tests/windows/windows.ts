import assert from 'node:assert/strict';
import {
  closeSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { board } from '../support/boards.ts';

assert.equal(process.platform, 'win32');

/** libuv's flag for opening a file that no other handle may share, as Excel does. */
const EXCLUSIVE = 0x10000000;
const ROOT = mkdtempSync(join(realpathSync.native(tmpdir()), 'ricky-'));
after(() => rmSync(ROOT, { recursive: true, force: true, maxRetries: 10 }));

/** Over Windows' old limit of 260 characters. */
export const LONG_PATH = Array(6).fill('Zoë 李娜 keeps her levels in a folder with a long name').join('\\');

/** From Microsoft's "Naming Files, Paths, and Namespaces". Node can make such a file, and Explorer then cannot remove it. */
export const UNUSABLE_NAME = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)|[. ]$|[<>:"|?*]/i;

export const levelText = (name) => makeLevel({ ...board('XKD', '---'), name });

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(ROOT, 'test-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const textsIn = (folder) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

export const holdOpen = (path) => openSync(path, EXCLUSIVE);

export async function whileHeld(path, act) {
  const handle = holdOpen(path);
  try {
    return await act();
  } finally {
    closeSync(handle);
  }
}

export async function until(isSo) {
  for (const end = Date.now() + 30_000; !isSo(); await setTimeout(50)) assert.ok(Date.now() < end, `Never: ${isSo}`);
}
