import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { problem } from '../game/formats/problem.ts';
import { type ParsedReplay, parseReplay } from '../game/formats/replay-text.ts';

export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;
export const REPLAY_TOO_LARGE: ParsedReplay = {
  problem: problem('replay-too-long', 'This file is over 4 MiB, the limit for a replay.'),
};

export function parseReplayFile(bytes: Uint8Array): ParsedReplay {
  return bytes.length > MAX_REPLAY_BYTES ? REPLAY_TOO_LARGE : parseReplay(legacyHookDecode(bytes));
}
