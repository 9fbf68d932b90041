import { parseLevel } from '../../app/game/formats/level-text.ts';
import { t } from '../../app/text/catalogue.ts';
import { makePiece, parsePiece } from '../../app/workshop/pieces.ts';
import { host } from '../host/host.ts';
import { pastedText } from '../shell/clipboard.ts';
import { tell } from '../shell/notices.tsx';
import { type Editor, heldPiece } from './editor.ts';
import { isTooLong } from './sharing.ts';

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
