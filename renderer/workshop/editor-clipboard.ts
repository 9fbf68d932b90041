import { parseLevel } from '../../app/game/formats/level-text.ts';
import { parseShareCode } from '../../app/storage/parse-share-code.ts';
import { holdsShareCode } from '../../app/storage/share-code.ts';
import { t } from '../../app/text/catalogue.ts';
import { makeClip, parseClip } from '../../app/workshop/clips.ts';
import { host } from '../host/host.ts';
import { pastedText } from '../shell/clipboard.tsx';
import { tell, unlessFailed } from '../shell/notices.tsx';
import { type Editor, heldClip } from './editor.ts';
import { isTooLong } from './sharing.ts';

/** Whether the clip that was copied last did not reach the clipboard. */
let isClipKeptHere = false;

/** For Ctrl+V, which follows Ctrl+C even where the clipboard is refused. */
export async function pasteLastCopied(editor: Editor): Promise<void> {
  if (isClipKeptHere) holdClip(editor);
  else await pasteInto(editor);
}

function holdClip(editor: Editor, clip = heldClip.value): void {
  editor.cancel();
  heldClip.value = clip;
  editor.togglePending('paste');
}

/** Pastes the clipboard. A clip waits to be put down on the board, and a whole level replaces the text. */
export async function pasteInto(editor: Editor): Promise<void> {
  const text = await pastedText();
  if (text === undefined || isTooLong(text)) return;
  if (holdsShareCode(text)) return pasteCodeInto(editor, text);
  const [clip, { level }] = [parseClip(text), parseLevel(text)];
  // A wide clip also parses as a level, so one that was copied here is recognised by its text.
  if (clip && (!level || clip.join() === heldClip.value?.join())) {
    holdClip(editor, clip);
  } else if (level) {
    editor.replaceText(text);
  } else {
    tell(t('editor.no-level-pasted'));
  }
}

function pasteCodeInto(editor: Editor, text: string): void {
  const shared = unlessFailed(parseShareCode(text));
  if (shared?.kind === 'pack') tell(t('link.is-pack'));
  else if (shared) editor.replaceText(shared.text);
}

/** False if nothing is selected. */
export function copySelection(editor: Editor, isCut = false): boolean {
  const clip = editor.copy();
  if (!clip) return false;
  if (isCut) editor.erase();
  // The editor holds the clip itself, so its buttons work even where the clipboard is refused.
  void host.request('copy', makeClip(clip)).then((failure) => {
    isClipKeptHere = failure !== null;
  });
  return true;
}
