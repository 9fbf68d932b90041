import { MAX_LEVEL_BYTES } from '../../app/game/level.ts';
import { t } from '../../app/text/catalogue.ts';
import { tell } from '../shell/notices.tsx';

/** Whether a text is too long to be a level. If it is, the player is told. */
export function isTooLong(text: string): boolean {
  const isOver = new Blob([text]).size > MAX_LEVEL_BYTES;
  if (isOver) tell(t('editor.too-long'));
  return isOver;
}
