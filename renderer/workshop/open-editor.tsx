import { type ChosenLevel, isShippedId, nextFileName, UNMADE_PACK_ID } from '../../app/game/pack.ts';
import type { Kept } from '../../app/profile/slot.ts';
import { newLevelText } from '../../app/workshop/level-editing.ts';
import { host } from '../host/host.ts';
import { choosePack, currentPack, livePack, openPack } from '../host/library.ts';
import { stored } from '../host/profile.ts';
import { goBack, openScreen } from '../shell/navigation.ts';
import { unlessFailed } from '../shell/notices.tsx';
import { chooseDraft } from './abandoned-drafts.ts';
import type { Draft } from './draft-keeper.ts';
import type { EditedFile } from './edited-file.ts';
import type { EditedPack } from './edited-pack.ts';
import { pointedAt } from './pointed-level.ts';

/** One level or pack is edited at a time. It stays open under a test play, the settings or a replay. */
let current: EditedFile | EditedPack | undefined;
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
  await openLevel({ owner: packId, fileName, copies, text: saved ?? text, saved: saved ?? (isCopyable ? text : null) });
}

/** While a shipped pack is chosen, the new level is for "My levels". That pack is not made until a level is saved in it. */
export async function editNewLevel(packId: string, text = newLevelText(stored.settings.value.author)): Promise<void> {
  if (!(await isEditorFree())) return;
  const owner = isShippedId(packId) ? await host.request('own-pack', null) : packId;
  const pack = await openPack(owner);
  if (owner !== UNMADE_PACK_ID) await choosePack(owner);
  await openLevel({ owner, fileName: nextFileName(pack.value), text, saved: null, copies: 0 });
}

export async function editPackDetails(packId: string): Promise<void> {
  const read = (await isEditorFree()) && unlessFailed(await host.request('read-pack', packId));
  if (read) await openDetails({ owner: packId, saved: read.details, details: read.details });
}

/** Asks about the work that was still unsaved when its window closed. True if the player goes back to some of it. */
export async function offerDrafts(): Promise<boolean> {
  const level = await chooseDraft('draft');
  if (level) await openLevel(level, level);
  const pack = !level && (await chooseDraft('pack-draft'));
  if (pack) await openDetails(pack, pack);
  return Boolean(level || pack);
}

/** Closes the editor, if one is open, after a question about any changes. False if the player stays. */
export function closeEditor(): Promise<boolean> {
  closing ??= askToClose().finally(() => {
    closing = undefined;
  });
  return closing;
}

async function askToClose(): Promise<boolean> {
  if (current && !(await current.mayClose())) return false;
  await current?.close();
  current = undefined;
  return true;
}

async function isEditorFree(): Promise<boolean> {
  // The code is loaded first, so that a second click during the load finds the first click's editor already open.
  await import('./editor-code.ts');
  return (await closeEditor()) && !(await offerDrafts());
}

async function openLevel(draft: Draft, continues?: Kept<'draft'>): Promise<void> {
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

async function openDetails(draft: Draft<'pack-draft'>, continues?: Kept<'pack-draft'>): Promise<void> {
  const { EditedPack, PackDetailsScreen } = await import('./editor-code.ts');
  await openPack(draft.owner);
  const pack = new EditedPack(draft, continues);
  current = pack;
  const leave = async (): Promise<void> => {
    if (await closeEditor()) goBack();
  };
  openScreen(<PackDetailsScreen pack={pack} onLeave={leave} />);
}
