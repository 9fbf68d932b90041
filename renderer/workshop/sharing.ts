import { parseLevel } from '../../app/game/formats/level-text.ts';
import { MAX_LEVEL_BYTES } from '../../app/game/level.ts';
import { host } from '../host/host.ts';
import { tell } from '../shell/notices.tsx';

/** The clipboard's text if it holds a level. Otherwise the player is told why not. */
export async function pastedLevel(): Promise<string | undefined> {
  const text = await host.request('paste', null);
  if (isTooLong(text)) return undefined;
  if (parseLevel(text).level) return text;
  tell('The clipboard holds no level. Copy all twenty rows of one, and paste again.');
  return undefined;
}

/** Tells the player if it is. */
export function isTooLong(text: string): boolean {
  const isOver = new Blob([text]).size > MAX_LEVEL_BYTES;
  if (isOver) tell('That text is over 1 MiB, the limit for a level.');
  return isOver;
}
