import { parseLevel } from '../../app/game/formats/level-text.ts';
import { MAX_LEVEL_BYTES } from '../../app/game/level.ts';
import { t } from '../../app/text/catalogue.ts';
import { makePiece, parsePiece } from '../../app/workshop/pieces.ts';
import { host } from '../host/host.ts';
import { pastedText } from '../shell/clipboard.ts';
import { tell } from '../shell/notices.tsx';
import { type Editor, heldPiece } from './editor.ts';

/** The clipboard's text if it holds a level. Otherwise the player is told why not. */
export async function pastedLevel(): Promise<string | undefined> {
  const text = await pastedText();
  if (text === undefined || isTooLong(text)) return undefined;
  if (parseLevel(text).level) return text;
  tell(t('editor.no-level-pasted'));
  return undefined;
}

/** A part of a board waits to be put down, and a whole level replaces the text. */
export async function pasteInto(editor: Editor): Promise<void> {
  const text = await pastedText();
  if (text === undefined || isTooLong(text)) return;
  const [piece, { level }] = [parsePiece(text), parseLevel(text)];
  // A wide selection reads as a level too, so what was copied here is known by its text.
  if (piece && (!level || piece.join() === heldPiece.value?.join())) {
    editor.cancel();
    heldPiece.value = piece;
    editor.toggleAim('paste');
  } else if (level) {
    editor.replaceText(text);
  } else {
    tell(t('editor.no-level-pasted'));
  }
}

/** False if nothing is selected. */
export function copySelection(editor: Editor, isCut = false): boolean {
  const piece = editor.copy();
  if (!piece) return false;
  if (isCut) editor.erase();
  // The editor holds the piece itself, so its buttons work even where the clipboard is refused.
  void host.request('copy', makePiece(piece));
  return true;
}

/** Tells the player if it is. */
export function isTooLong(text: string): boolean {
  const isOver = new Blob([text]).size > MAX_LEVEL_BYTES;
  if (isOver) tell(t('editor.too-long'));
  return isOver;
}
