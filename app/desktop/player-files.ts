import { basename, join } from 'node:path';
import { writeFile } from 'atomically';
import { app, type BrowserWindow, dialog } from 'electron';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { describeProblem } from '../game/formats/problem.ts';
import { REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { CAMPAIGN_ID, type Pack, type PackFile } from '../game/pack.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { type LevelFile, readLevelFile, readLevels } from '../storage/level-files.ts';
import { isReplayFile, readReplayFile } from '../storage/replay-files.ts';
import type { OpenedFile } from './bridge.ts';

const MAX_PROBLEMS_SHOWN = 4;

/** The levels, and what is wrong with any. */
export async function readCampaign(folder: string): Promise<{ campaign: Pack; notices: string[] }> {
  const files: PackFile[] = [];
  for await (const { file, ...read } of readLevels(folder)) {
    const fileName = basename(file);
    files.push({ ...read, fileName, number: levelNumberOf(fileName), isShipped: true });
  }
  return { campaign: { id: CAMPAIGN_ID, name: 'Campaign', files }, notices: files.flatMap(noticesOf) };
}

export async function openFile(file: string): Promise<OpenedFile> {
  if (!(await isReplayFile(file))) return openLevel(await readLevelFile(file));
  const read = await readReplayFile(file);
  return 'problem' in read
    ? { notices: [describeProblem(basename(file), read.problem)] }
    : { replay: read.replay, notices: [] };
}

export async function askForFile(window: BrowserWindow): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: app.getPath('documents'),
    filters: [
      { name: 'Levels and replays', extensions: ['txt', 'csv', REPLAY_EXTENSION] },
      { name: 'All files', extensions: ['*'] },
    ],
    properties: ['openFile'],
  });
  return filePaths[0];
}

/** The player picks the path, in a dialog that the page cannot fill in. Returns what to tell them, if anything. */
export async function exportReplay(window: BrowserWindow, text: string): Promise<string | null> {
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), `replay.${REPLAY_EXTENSION}`),
    filters: [{ name: 'Replays', extensions: [REPLAY_EXTENSION] }],
    properties: ['showOverwriteConfirmation'],
  });
  if (!filePath) return null;
  return writeFile(filePath, text, { timeout: 300 }).then(
    () => `The replay is saved as ${filePath}`,
    (error) => `The replay could not be saved: ${explainFileError(error)}.`,
  );
}

function openLevel({ file, ...read }: LevelFile): OpenedFile {
  const fileName = basename(file);
  const only = { ...read, fileName, number: levelNumberOf(fileName) ?? 1, isShipped: false };
  return { pack: { id: 'opened', name: fileName, files: [only] }, notices: noticesOf(only) };
}

function noticesOf({ fileName, problems }: PackFile): string[] {
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const notices = errorsFirst.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => describeProblem(fileName, problem));
  const unshown = problems.length - notices.length;
  return unshown > 0 ? [...notices, `${fileName} has ${unshown} more; "ricky check" lists them all.`] : notices;
}
