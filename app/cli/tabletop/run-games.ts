import { randomInt } from 'node:crypto';
import type { Game, GameTypes, Setup } from '../../arcade/tabletop/game.ts';
import { Manager } from '../../arcade/tabletop/manager.ts';
import { playOut } from '../../arcade/tabletop/play-out.ts';
import { headless } from '../../arcade/tabletop/players.ts';
import { type GameRecord, parseSavedGame } from '../../arcade/tabletop/saved-game.ts';
import type { Table } from '../../arcade/tabletop/table.ts';
import { MAX_SEED, seedAfter } from '../../game/seed.ts';
import { EXIT_BAD_FILE, say, sayJson, withProgress } from '../output.ts';
import { BadFile, readTextFile, writeGameFile } from './game-files.ts';
import { Sitting } from './sitting.ts';
import type { TerminalView } from './terminal-view.ts';
import { withTypedLines } from './typed-lines.ts';

export interface TableOptions {
  readonly seed?: number;
  readonly games?: number;
  readonly load?: string;
  readonly save?: string;
  readonly json?: boolean;
}

export interface TerminalGame<T extends GameTypes> {
  readonly game: Game<T>;
  readonly view: TerminalView<T>;
  readonly hasPeople: boolean;
  setupFor(seed: number): Setup<T>;
}

/** Plays the games that the options ask for, and prints how each ends. */
export async function runGames<T extends GameTypes>(terminal: TerminalGame<T>, options: TableOptions): Promise<void> {
  try {
    if (terminal.hasPeople || options.load) await sit(terminal, options);
    else await watch(terminal, options);
  } catch (error) {
    if (!(error instanceof BadFile)) throw error;
    if (options.json) sayJson({ file: error.file, problems: [{ severity: 'error', column: 1, ...error.problem }] });
    say(error.message, 'red', process.stderr);
    process.exitCode = EXIT_BAD_FILE;
  }
}

async function watch<T extends GameTypes>(
  { game, view, setupFor }: TerminalGame<T>,
  options: TableOptions,
): Promise<void> {
  const { seed = 1, games = 1, save, json } = options;
  for (let index = 0; index < games; index++) {
    const setup = setupFor(seedAfter(seed, index));
    const table = await playOut(game, setup, {
      ...headless(game.strategy),
      think: async (level, seen) =>
        withProgress(`Game ${index + 1} of ${games}`, () => game.strategy.choose(level, seen)),
    });
    if (save) writeGameFile(save, table.toText());
    if (json) sayJson({ ...view.toJson(table), seed: setup.seed });
    else if (games > 1) say(`Game ${index + 1}: ${view.standing(table).join(' ')}`);
    else showWhole(view, table);
  }
}

function showWhole<T extends GameTypes>(view: TerminalView<T>, table: Table<T>): void {
  const story = Array.from({ length: table.history.played + 1 }, (_, number) => view.describe(table, number));
  const board = view.draw(table.position, (_colour, text) => text);
  for (const line of [...story.flat(), '', ...board, '', ...view.standing(table)]) say(line);
}

async function sit<T extends GameTypes>(
  { game, view, setupFor }: TerminalGame<T>,
  options: TableOptions,
): Promise<void> {
  // Someone at a keyboard wants a new deal each time, and a script the same one.
  const { seed = process.stdin.isTTY ? randomInt(MAX_SEED) : 1, games = 1, load, save, json } = options;
  const stream = json ? process.stderr : process.stdout;
  await withTypedLines(stream, async (nextLine) => {
    for (let index = 0, goesOn = true; index < games && goesOn; index++) {
      const record = load ? loaded(game, load) : { setup: setupFor(seedAfter(seed, index)), moves: [], played: 0 };
      const manager = new Manager(game, record.setup, headless(game.strategy));
      manager.restore(record);
      if (save) writeGameFile(save, manager.toText());
      const sitting = new Sitting(manager, view, stream, save);
      goesOn = await sitting.play(nextLine);
      if (json) sayJson({ ...view.toJson(manager), seed: manager.setup.seed });
    }
  });
}

function loaded<T extends GameTypes>(game: Game<T>, file: string): GameRecord<T> {
  const read = parseSavedGame(game, readTextFile(file));
  if ('problem' in read) throw new BadFile(file, read.problem);
  return read;
}
