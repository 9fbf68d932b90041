import { type LevelAddress, nextFileName, OPENED_ID } from '../../app/game/pack.ts';
import type { Draft } from '../../app/profile/documents.ts';
import { NEW_LEVEL_TEXT } from '../../app/workshop/level-editing.ts';
import { host } from '../host/host.ts';
import { livePack, openPack } from '../host/library.ts';
import { save, stored } from '../host/profile.ts';
import { goBack, openScreen } from '../shell/navigation.ts';
import { ask, tell } from '../shell/notices.tsx';
import { EditedFile } from './edited-file.ts';
import { EditorScreen } from './editor-screen.tsx';

/** There is one draft, so there is one editor. It stays open under a test play, the settings or a replay. */
let current: EditedFile | undefined;
let closing: Promise<boolean> | undefined;

/** Null, after telling the player why, if it cannot be read. */
export async function readLevelText(address: LevelAddress): Promise<string | null> {
  const read = await host.request('read-level', address);
  if ('failure' in read || read.text === null) tell('failure' in read ? read.failure : `${address.fileName} is gone.`);
  return 'failure' in read ? null : read.text;
}

/** False, after telling the player why, if the file could not be made. It never replaces one. */
export async function addLevelFile(address: LevelAddress, text: string): Promise<boolean> {
  const refusal = await host.request('write-level', { ...address, text, expected: null });
  if (refusal) tell('failure' in refusal ? refusal.failure : `There is already a ${address.fileName}.`);
  return !refusal;
}

/** A shipped level, or one from outside, is first copied into the player's folder, where any editor can change it. */
export async function editLevel(address: LevelAddress): Promise<void> {
  const text = (await isDraftOutOfTheWay()) ? await readLevelText(address) : null;
  if (text === null) return;
  const { packId, fileName } = address;
  if (packId === OPENED_ID) {
    const { level, notices } = await host.request('import-file', { fileName, bytes: new TextEncoder().encode(text) });
    tell(notices);
    return level && editLevel(level);
  }
  const isShipped = livePack(packId).value.files.some((file) => file.fileName === fileName && file.isShipped);
  // If the copy cannot be made, the level can still be drawn, and kept as a draft.
  if (isShipped) await addLevelFile(address, text);
  await open({ pack: packId, fileName, text, saved: text });
}

export async function editNewLevel(packId: string, text = NEW_LEVEL_TEXT): Promise<void> {
  if (!(await isDraftOutOfTheWay())) return;
  await open({ pack: packId, fileName: nextFileName(livePack(packId).value), text, saved: null });
}

/** Asks about a level that was still unsaved when the game last stopped. True if there is none now. */
export async function offerDraft(): Promise<boolean> {
  const draft = stored.draft.value.current;
  if (!draft) return true;
  const text = `You were editing ${draft.fileName}, and its changes were never saved.`;
  const answer = await ask('An unsaved level', text, {
    later: 'Not now',
    edit: 'Go on editing it',
    discard: 'Throw the changes away',
  });
  if (answer === 'edit') await open(draft);
  if (answer === 'discard') await save('draft', { current: null });
  return answer === 'discard';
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
    const text = `${current.editor.fileName.value} has changes that are not saved.`;
    const answer = await ask('Save the level?', text, {
      stay: 'Keep editing',
      save: 'Save',
      discard: 'Throw the changes away',
    });
    if (answer === 'stay' || (answer === 'save' && !(await current.save()))) return false;
  }
  await current?.close();
  current = undefined;
  return true;
}

async function isDraftOutOfTheWay(): Promise<boolean> {
  return (await closeEditor()) && offerDraft();
}

async function open(draft: Draft): Promise<void> {
  current = new EditedFile(await openPack(draft.pack), draft);
  const leave = async (): Promise<void> => {
    if (await closeEditor()) goBack();
  };
  openScreen(<EditorScreen file={current} onLeave={leave} />);
}
