// The code for opening and saving files is a third of the main process, and most games never need it.

import type * as Dialogs from './file-dialogs.ts';

type DialogHandlers = ReturnType<typeof Dialogs.dialogHandlers>;

const load = (): Promise<typeof Dialogs> => import('./file-dialogs.ts');

export const openPath: typeof Dialogs.openPath = async (...given) => (await load()).openPath(...given);

export function dialogHandlers(...given: Parameters<typeof Dialogs.dialogHandlers>): DialogHandlers {
  const loaded = async (): Promise<DialogHandlers> => (await load()).dialogHandlers(...given);
  return {
    'open-file': async (nothing) => (await loaded())['open-file'](nothing),
    'open-backup': async (nothing) => (await loaded())['open-backup'](nothing),
    'export-backup': async (nothing) => (await loaded())['export-backup'](nothing),
    'import-text': async (nothing) => (await loaded())['import-text'](nothing),
    'export-text': async (file) => (await loaded())['export-text'](file),
    'export-pack': async (packId) => (await loaded())['export-pack'](packId),
    'export-game': async (packId) => (await loaded())['export-game'](packId),
    'show-folder': async (packId) => (await loaded())['show-folder'](packId),
  };
}
