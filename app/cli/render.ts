import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { worldOf } from '../game/campaign.ts';
import { GameController } from '../game/control/game-controller.ts';
import { levelNumberOf } from '../game/formats/pack-order.ts';
import { hasError } from '../game/formats/problem.ts';
import { BOARD_PX } from '../game/rules.ts';
import { chapterAt } from '../game/worlds.ts';
import { pictureViewOf } from '../picture/room.ts';
import { startOf } from '../picture/start.ts';
import { spritesOfTrail, trailOf } from '../picture/trail.ts';
import { humanRoute } from '../solver/human-route.ts';
import { writeAtomically } from '../storage/atomic-writes.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { readLevelFile } from '../storage/level-files.ts';
import { readPackFile } from '../storage/pack-file.ts';
import { EXIT_BAD_FILE, say, sayJson, sayProblems } from './output.ts';
import { paintPng } from './paint-png.ts';

interface RenderOptions {
  readonly out: string;
  readonly route?: boolean;
  readonly seed: number;
  readonly scale: number;
  readonly json?: boolean;
}

export async function render(file: string, options: RenderOptions, command: Command): Promise<void> {
  const { out, route, seed, scale, json } = options;
  // `ricky render --out *.txt` is one slip away from replacing a level.
  if (!/\.png$/i.test(out)) command.error(`error: --out names the picture to write, so it ends in .png: ${out}`);

  const { level, problems } = await readLevelFile(file);
  sayProblems(file, problems, process.stderr);
  if (!level || hasError(problems)) {
    if (json) sayJson({ file, out: null, problems });
    process.exitCode = EXIT_BAD_FILE;
    return;
  }

  const game = GameController.forLevel(level, seed);
  const number = levelNumberOf(basename(file)) ?? 1;
  const chapter = chapterAt(readPackFile(new DiskFolder(dirname(file)))?.chapters ?? [], number);
  const sprites = startOf(level, worldOf({ number, level, chapter }), seed);
  const moves = route ? humanRoute(level, seed) : [];
  sprites.push(...spritesOfTrail(trailOf(game, moves ?? [])));
  const view = pictureViewOf(level.grid);
  // A small room comes out about as large as a whole board does, with all its pixels alike.
  const zoom = Math.round(BOARD_PX / Math.max(view.width, view.height));
  const png = paintPng(sprites, scale * zoom, view);
  try {
    writeAtomically(out, png);
  } catch (error) {
    throw new Error(`${out}: the picture could not be saved: ${explainFileError(error)}.`);
  }

  if (json) sayJson({ file, out, problems });
  else say(`${file}: drawn as ${out}`);
  if (!moves) {
    say(`${file}: no route was found, so none is drawn. "ricky check" says why.`, 'red', process.stderr);
    process.exitCode = EXIT_BAD_FILE;
  }
}
