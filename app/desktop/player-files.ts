import { basename, join } from 'node:path';
import { writeFile } from 'atomically';
import { app, type BrowserWindow, dialog } from 'electron';
import type { NumberedLevel } from '../game/campaign.ts';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { describeProblem, hasError } from '../game/formats/problem.ts';
import { REPLAY_EXTENSION } from '../game/formats/replay-text.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { type LevelFile, readLevelFile, readLevels } from '../storage/level-files.ts';
import { isReplayFile, readReplayFile } from '../storage/replay-files.ts';
import type { OpenedFile } from './bridge.ts';

const MAX_PROBLEMS_SHOWN = 4;

/** The levels that can be played, and what is wrong with any. */
export async function readCampaign(folder: string): Promise<{ campaign: NumberedLevel[]; notices: string[] }> {
  const campaign: NumberedLevel[] = [];
  const notices: string[] = [];
  for await (const file of readLevels(folder)) {
    const opened = openLevel(file);
    if (opened.level) campaign.push(opened.level);
    notices.push(...opened.notices);
  }
  return { campaign, notices };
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

function openLevel({ file, level, problems }: LevelFile): OpenedFile {
  const name = basename(file);
  const errorsFirst = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const notices = errorsFirst.slice(0, MAX_PROBLEMS_SHOWN).map((problem) => describeProblem(name, problem));
  const unshown = problems.length - notices.length;
  if (unshown > 0) notices.push(`${name} has ${unshown} more; "ricky check" lists them all.`);
  return level && !hasError(problems) ? { level: { number: levelNumberOf(name) ?? 1, level }, notices } : { notices };
}
