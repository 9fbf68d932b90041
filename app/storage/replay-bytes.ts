import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { problem } from '../game/formats/problem.ts';
import { makeReplay, type ParsedReplay, parseReplay } from '../game/formats/replay-text.ts';
import type { Replay } from '../game/replay/replay.ts';
import { t } from '../text/catalogue.ts';

export const MAX_REPLAY_BYTES = 4 * 1024 * 1024;

export function replayTooLarge(): ParsedReplay {
  return { problem: problem('replay-too-long', t('replay.too-large')) };
}

/** It throws for a replay that would be too large to read back. */
export function replayFileText(replay: Replay): string {
  const text = makeReplay(replay);
  if (new TextEncoder().encode(text).length > MAX_REPLAY_BYTES) {
    throw new RangeError(t('cause.replay-too-large'));
  }
  return text;
}

export function parseReplayFile(bytes: Uint8Array): ParsedReplay {
  return bytes.length > MAX_REPLAY_BYTES ? replayTooLarge() : parseReplay(legacyHookDecode(bytes));
}
