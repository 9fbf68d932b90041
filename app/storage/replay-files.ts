import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isReplayText, type ParsedReplay, REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { unreadable } from './file-errors.ts';
import { MAX_REPLAY_BYTES, parseReplayFile, REPLAY_TOO_LARGE } from './replay-bytes.ts';

const HEADER_BYTES = 64;

/** By its name or, since files get renamed, by its first line. */
export async function isReplayFile(file: string): Promise<boolean> {
  if (file.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`)) return true;
  try {
    if (!(await stat(file)).isFile()) return false;
    return isReplayText(legacyHookDecode(await buffer(createReadStream(file, { end: HEADER_BYTES - 1 }))));
  } catch {
    return false;
  }
}

export async function readReplayFile(file: string): Promise<ParsedReplay> {
  try {
    return (await stat(file)).size > MAX_REPLAY_BYTES ? REPLAY_TOO_LARGE : parseReplayFile(await readFile(file));
  } catch (error) {
    return { problem: unreadable(error) };
  }
}
