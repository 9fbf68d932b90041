import { PACK_FILE } from '../../app/game/formats/pack-text.ts';
import { describeProblem } from '../../app/game/formats/problem.ts';
import { OPENED_ID, type Pack } from '../../app/game/pack.ts';
import { type ArcadeFile, MAX_OPENED_BYTES, type OpenedFile, tooLargeToOpen } from '../../app/host/opened-file.ts';
import { t } from '../../app/text/catalogue.ts';
import { host } from '../host/host.ts';
import { choosePack, openPack } from '../host/library.ts';
import { offerToRestore } from '../settings/backup-screen.tsx';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { interruptPlay } from '../shell/pause.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { Workshop } from './lazy-workshop.ts';
import { closeEditor } from './open-editor.tsx';
import { practiceScreen } from './practice-screen.tsx';

const MOST_PROBLEMS_TOLD = 20;

let showInArcade: ((file: ArcadeFile) => Promise<void>) | undefined;

/** The workshop may not import the arcade, so `main.tsx` passes in the function that opens a file there. */
export function sendArcadeFilesTo(show: (file: ArcadeFile) => Promise<void>): void {
  showInArcade = show;
}

export async function showOpened({
  level,
  packId = level?.packId,
  replay,
  backup,
  arcade,
  notices,
}: OpenedFile): Promise<void> {
  interruptPlay();
  if (replay) openScreen(<WatchScreen replay={replay} />);
  if (packId && (await closeEditor())) {
    const pack = await openPack(packId);
    goToTitle();
    if (packId !== OPENED_ID) {
      await choosePack(packId);
      openScreen(<Workshop />);
    }
    if (level) openScreen(practiceScreen(pack, level.fileName));
  }
  if (arcade && (await closeEditor())) await showInArcade?.(arcade);
  tell(notices);
  if (backup) await offerToRestore(backup);
}

export function acceptDrops(): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    // In the order of their numbers, so that several levels dropped together keep it.
    files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const opened: OpenedFile[] = [];
    for (const file of files) opened.push(await bringIn(file));
    const shown = opened.find(
      ({ level, packId, replay, backup, arcade }) => level ?? packId ?? replay ?? backup ?? arcade,
    );
    await showOpened({ ...shown, notices: opened.flatMap(({ notices }) => notices) });
  });
}

async function bringIn(file: File): Promise<OpenedFile> {
  if (file.size > MAX_OPENED_BYTES) return tooLargeToOpen(file.name);
  const buffer = await file.arrayBuffer().catch(() => undefined);
  if (!buffer) return { notices: [t('file.dropped-unreadable', { fileName: file.name })] };
  return host.request('import-file', { fileName: file.name, bytes: new Uint8Array(buffer) });
}

/** Tells the player of a pack's errors. A level's warnings are shown only on the level and in the workshop. */
export function tellOfBrokenLevels({ files, problem, textProblems }: Pack): void {
  const errors = files.flatMap(({ fileName, problems }) =>
    problems.filter(({ severity }) => severity === 'error').map((each) => describeProblem(fileName, each)),
  );
  const summary = errors.length > 0 ? [t('workshop.left-out')] : [];
  const mistakes = textProblems.map((each) => describeProblem(PACK_FILE, each));
  tell([...(problem ? [problem] : []), ...mistakes, ...summary, ...errors.slice(0, MOST_PROBLEMS_TOLD)]);
}
