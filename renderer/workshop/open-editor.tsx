import { type ChosenLevel, isShippedId, nextFileName, OPENED_ID } from '../../app/game/pack.ts';
import { type Kept, keptIn, Slot } from '../../app/profile/slot.ts';
import { t } from '../../app/text/catalogue.ts';
import { newLevelText } from '../../app/workshop/level-editing.ts';
import { host } from '../host/host.ts';
import { choosePack, currentPack, livePack, openPack } from '../host/library.ts';
import { profile, stored } from '../host/profile.ts';
import { goBack, openScreen } from '../shell/navigation.ts';
import { ask, unlessFailed } from '../shell/notices.tsx';
import type { Draft } from './draft-keeper.ts';
import type { EditedFile } from './edited-file.ts';
import { pointedAt } from './pointed-level.ts';

/** There is one editor. It stays open under a test play, the settings or a replay. */
let current: EditedFile | undefined;
let closing: Promise<boolean> | undefined;

/** Undefined, after telling the player why, if it cannot be read. */
export async function readLevelText(chosen: ChosenLevel): Promise<string | undefined> {
  return unlessFailed(await host.request('read-level', chosen))?.text;
}

/** A shipped level, or one from outside, is first copied into the player's folder, where any editor can change it. */
export async function editLevel(chosen: ChosenLevel): Promise<void> {
  const text = (await isEditorFree()) ? await readLevelText(chosen) : undefined;
  if (text === undefined) return;
  // If the copy cannot be made, the level can still be drawn, and kept as a draft.
  const own = unlessFailed(await host.request('own-level', chosen));
  const saved = own ? await readLevelText(own) : undefined;
  const { packId, fileName, copies } = own ?? chosen;
  const isCopyable = !livePack(chosen.packId).value.isReadOnly;
  await open({ owner: packId, fileName, copies, text: saved ?? text, saved: saved ?? (isCopyable ? text : null) });
}

/** It never joins a shipped pack. If no pack can be made for it, it can still be drawn, and kept as a draft. */
export async function editNewLevel(packId: string, text = newLevelText(stored.settings.value.author)): Promise<void> {
  if (!(await isEditorFree())) return;
  const ownId = isShippedId(packId) ? unlessFailed(await host.request('own-pack', null))?.id : packId;
  if (ownId) await choosePack(ownId);
  const pack = ownId ? livePack(ownId) : await openPack(OPENED_ID);
  await open({ owner: pack.value.id, fileName: nextFileName(pack.value), text, saved: null, copies: 0 });
}

/** Asks about each level that was still unsaved when the game last stopped. True if the player goes back to one. */
export async function offerDrafts(): Promise<boolean> {
  for (const draft of keptIn(profile, 'draft')) {
    const text = t('draft.found', { fileName: draft.fileName });
    const answer = await ask(t('draft.title'), text, {
      later: t('draft.later'),
      edit: t('draft.edit'),
      discard: t('editor.discard'),
    });
    if (answer === 'discard') await new Slot(profile, 'draft', [draft]).save(null);
    if (answer !== 'edit') continue;
    await open(draft, draft);
    return true;
  }
  return false;
}

/** Closes the editor, if one is open, after a question about any changes. False if the player stays. */
export function closeEditor(): Promise<boolean> {
  closing ??= askToClose().finally(() => {
    closing = undefined;
  });
  return closing;
}

async function askToClose(): Promise<boolean> {
  if (current?.hasChanges.value) {
    const text = t('editor.unsaved', { fileName: current.editor.fileName.value });
    const answer = await ask(t('editor.save-title'), text, {
      stay: t('editor.stay'),
      save: t('editor.save'),
      discard: t('editor.discard'),
    });
    if (answer === 'stay' || (answer === 'save' && !(await current.save()))) return false;
  }
  await current?.close();
  current = undefined;
  return true;
}

async function isEditorFree(): Promise<boolean> {
  // First, so that a second click while it loads finds the first one's editor open.
  await import('./editor-code.ts');
  return (await closeEditor()) && !(await offerDrafts());
}

async function open(draft: Draft, continues?: Kept<'draft'>): Promise<void> {
  const [{ EditedFile, EditorScreen }] = await Promise.all([import('./editor-code.ts'), openPack(draft.owner)]);
  const file = new EditedFile(draft, continues);
  current = file;
  const leave = async (): Promise<void> => {
    if (!(await closeEditor())) return;
    if (file.isOnDisk && file.pack.value.id === currentPack.value.id) pointedAt.value = file.editor.fileName.value;
    goBack();
  };
  openScreen(<EditorScreen file={file} onLeave={leave} />);
}
