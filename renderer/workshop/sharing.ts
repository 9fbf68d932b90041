import { parseLevel } from '../../app/game/formats/level-text.ts';
import { MAX_LEVEL_BYTES } from '../../app/game/level.ts';
import { t } from '../../app/text/catalogue.ts';
import { pastedText } from '../shell/clipboard.ts';
import { tell } from '../shell/notices.tsx';

/** The clipboard's text if it holds a level. Otherwise the player is told why not. */
export async function pastedLevel(): Promise<string | undefined> {
  const text = await pastedText();
  if (text === undefined || isTooLong(text)) return undefined;
  if (parseLevel(text).level) return text;
  tell(t('editor.no-level-pasted'));
  return undefined;
}

/** Whether a text is too long to be a level. If it is, the player is told. */
export function isTooLong(text: string): boolean {
  const isOver = new Blob([text]).size > MAX_LEVEL_BYTES;
  if (isOver) tell(t('editor.too-long'));
  return isOver;
}
