import { parseLevel } from '../../app/game/formats/level-text.ts';
import { PACK_FILE } from '../../app/game/formats/pack-text.ts';
import { describeProblem, hasError } from '../../app/game/formats/problem.ts';
import { OPENED_ID, type Pack, type PackLevel, playableLevels } from '../../app/game/pack.ts';
import {
  type ArcadeFile,
  type ArrivedFile,
  hasContent,
  MAX_OPENED_BYTES,
  type OpenedFile,
  tooLargeToOpen,
} from '../../app/host/opened-file.ts';
import { keepChallenge } from '../../app/play/challenge.ts';
import { onwardFrom } from '../../app/play/unlocking.ts';
import { holdsShareCode } from '../../app/storage/share-code.ts';
import { encodeText } from '../../app/storage/text-files.ts';
import { t } from '../../app/text/catalogue.ts';
import { host } from '../host/host.ts';
import { choosePack, currentPack, openPack, packNames } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { offerToRestore } from '../settings/backup-screen.tsx';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { questions, tell } from '../shell/notices.tsx';
import { interruptPlay } from '../shell/pause.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { offerKeepAgain } from './keeping.ts';
import { Workshop } from './lazy-workshop.ts';
import { closeEditor, editNewLevel } from './open-editor.tsx';
import { practiceScreen } from './practice-screen.tsx';
import { isTooLong } from './sharing.ts';

const MOST_PROBLEMS_TOLD = 20;

/** The screens that the workshop may not import. `behind-title.ts` passes them in. */
interface Openers {
  showArcadeFile(file: ArcadeFile): Promise<void>;
  openMap(entry?: PackLevel): void;
}

let openers: Openers | undefined;

export function openFilesWith(given: Openers): void {
  openers = given;
}

export async function showOpened(opened: OpenedFile): Promise<void> {
  const { level, packId = level?.packId, challenge, draft, replay, backup, arcade, notices } = opened;
  interruptPlay();
  if (replay) openScreen(<WatchScreen replay={replay} />);
  if (challenge) keepChallenge(profile, challenge);
  if (packId && (await closeEditor())) await play(packId, opened);
  if (draft !== undefined && (await closeEditor())) {
    goToTitle();
    await editNewLevel(currentPack.value.id, draft);
  }
  if (arcade && (await closeEditor())) await openers?.showArcadeFile(arcade);
  tell(notices);
  if (backup) await offerToRestore(backup);
}

/** A level opens by itself, and a pack at its first unsolved level. One with nothing to play opens in the workshop. */
async function play(packId: string, { level, challenge }: OpenedFile): Promise<void> {
  const pack = await openPack(packId);
  if (packId !== OPENED_ID) {
    // The list of packs may not have been sent yet, as when the game has been started by a link.
    if (!packNames.value.some(({ id }) => id === packId)) packNames.value = [...packNames.value, pack.value];
    await choosePack(packId);
  }
  offerKeepAgain();
  goToTitle();
  const isPlayedThrough = !level && playableLevels(pack.value).length > 0;
  if (isPlayedThrough) openers?.openMap(onwardFrom(profile, pack.value, 0));
  else if (packId !== OPENED_ID) openScreen(<Workshop />);
  if (level) openScreen(practiceScreen(pack, level.fileName, challenge?.result.mode, false, challenge));
  if (isPlayedThrough) tellOfBrokenLevels(pack.value);
}

/** Opens a link, a code, a level or several. A level with a mistake in it opens in the editor. */
export async function openPasted(text: string): Promise<void> {
  if (isTooLong(text)) return;
  if (!holdsShareCode(text)) {
    const { level, problems } = parseLevel(text);
    if (!level) return tell(t('editor.no-level-pasted'));
    const isOne = !problems.some(({ code }) => code === 'several-levels');
    if (isOne && hasError(problems)) return showOpened({ draft: text, notices: [] });
  }
  await showOpened(await host.request('receive-file', { fileName: t('share.pasted'), bytes: encodeText(text) }));
}

/** A link or a code can be pasted on any screen, and a level's text on the title and in the workshop. */
export function acceptPastes(): void {
  addEventListener('paste', ({ target, clipboardData }) => {
    const text = clipboardData?.getData('text/plain');
    const isForField = target instanceof Element && target.closest('textarea, input[type=text]');
    if (!text || isForField || questions.value.length > 0) return;
    if (holdsShareCode(text) || document.querySelector('main.title, main.workshop')) void openPasted(text);
  });
}

export function acceptDrops(): void {
  addEventListener('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  addEventListener('drop', async (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length > 0) event.preventDefault();
    // In the order of their numbers, so that several levels dropped together keep it.
    files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const opened = await bringIn(files);
    for (const { challenge } of opened) if (challenge) keepChallenge(profile, challenge);
    const shown = opened.find(hasContent);
    await showOpened({ ...shown, notices: opened.flatMap(({ notices }) => notices) });
  });
}

async function bringIn(files: readonly File[]): Promise<OpenedFile[]> {
  const fitting = files.filter(({ size }) => size <= MAX_OPENED_BYTES);
  if (fitting.reduce((total, { size }) => total + size, 0) > MAX_OPENED_BYTES) {
    return [{ notices: [t('file.too-large-together')] }];
  }
  const refused = files.filter(({ size }) => size > MAX_OPENED_BYTES).map(({ name }) => tooLargeToOpen(name));
  const read: ArrivedFile[] = [];
  for (const file of fitting) {
    const buffer = await file.arrayBuffer().catch(() => undefined);
    if (buffer) read.push({ fileName: file.name, bytes: new Uint8Array(buffer) });
    else refused.push({ notices: [t('file.dropped-unreadable', { fileName: file.name })] });
  }
  return [...(await host.request('receive-files', read)), ...refused];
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
