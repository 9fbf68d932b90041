import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { isReplayText, type ParsedReplay, REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { unreadable } from './file-errors.ts';
import { readWithin } from './read-within.ts';
import { MAX_REPLAY_BYTES, parseReplayFile, replayTooLarge } from './replay-bytes.ts';

const HEADER_BYTES = 64;

/** A replay is recognised by its extension or, since files get renamed, by its first line. */
export async function isReplayFile(file: string): Promise<boolean> {
  return file.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`) || holdsReplay(file).catch(() => false);
}

/** It throws if the file cannot be read. */
export async function holdsReplay(file: string): Promise<boolean> {
  if (!(await stat(file)).isFile()) return false;
  return isReplayText(legacyHookDecode(await buffer(createReadStream(file, { end: HEADER_BYTES - 1 }))));
}

export function readReplayFile(file: string): ParsedReplay {
  try {
    const bytes = readWithin(file, MAX_REPLAY_BYTES);
    return bytes ? parseReplayFile(bytes) : replayTooLarge();
  } catch (error) {
    return { problem: unreadable(error) };
  }
}
