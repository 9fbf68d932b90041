#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import manifest from '../../package.json';
import { STANDARD, TILE_RULES } from '../arcade/proximity/position.ts';
import { proximity } from '../arcade/proximity/proximity.ts';
import { whoMayPlay } from '../arcade/tabletop/seats.ts';
import { MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { IDEA_IDS, type IdeaId, isIdeaId } from '../game/ideas/table.ts';
import { MAX_SEED } from '../game/seed.ts';
import { type Day, FIRST_DAY, parseDay } from '../generator/calendar.ts';
import { DIFFICULTIES } from '../generator/difficulty.ts';
import { check } from './check.ts';
import { exportAsGame } from './export.ts';
import { generate } from './generate.ts';
import { openGame } from './open-game.ts';
import { EXIT_BAD_FILE, EXIT_USAGE, sayFailure } from './output.ts';
import { play } from './play.ts';
import { parseBoardSize, playProximity } from './proximity.ts';
import { render } from './render.ts';
import { roll } from './roll.ts';
import { playSnakes } from './snakes.ts';
import { solve } from './solve.ts';
import { expandWildcards } from './wildcards.ts';

function wholeNumber(what: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${least} to ${most}.`);
  };
}

const morePaths = (path: string, earlier: string[] = []): string[] => [...earlier, ...expandWildcards(path)];

const seedOption = (help: string): Option =>
  new Option('--seed <n>', help).argParser(wholeNumber('A seed', 0, MAX_SEED));
const levelSeedOption = seedOption("the level's seed").default(1);
const jsonOption = new Option('--json', 'print one JSON object a line');

const program = new Command('ricky')
  .description(manifest.description)
  .version(manifest.version)
  .exitOverride()
  .configureOutput({ outputError: sayFailure })
  .argument('[file]', 'a level or replay to open in the game')
  .helpCommand(true)
  .action(openGame);

program
  .command('check')
  .description("list a level's problems, and prove that it can be won")
  .argument('<paths...>', 'level files, or folders of them', morePaths)
  .option('--suggest', 'for a level that cannot be won, list edits of one cell that mend it')
  .option('--ideas', 'list the ideas that every win of the level uses')
  .option('--watch', 'keep running, and check each file again when it is saved')
  .addOption(jsonOption)
  .action(check);

program
  .command('solve')
  .description('find a winning route')
  .argument('<paths...>', 'level files, or folders of them', morePaths)
  .addOption(levelSeedOption)
  .option('--out <file>', 'save the routes as a replay')
  .addOption(jsonOption)
  .action(solve);

program
  .command('play')
  .description('play moves on a level, or verify a replay')
  .argument('<file>', 'a level or a replay')
  .option('--moves <moves>', 'such as "R40 U60 N12": a letter (L R U D N G) and a number of ticks')
  .addOption(levelSeedOption)
  .addOption(jsonOption)
  .allowExcessArguments()
  .action(play);

program
  .command('render')
  .description('draw a level as the game does')
  .argument('<file>', 'a level')
  .requiredOption('--out <file>', 'the PNG file to write')
  .option('--route', "draw the solver's route too")
  .addOption(levelSeedOption)
  .addOption(new Option('--scale <n>', 'pixels to an art pixel').default(1).argParser(wholeNumber('A scale', 1, 8)))
  .addOption(jsonOption)
  .action(render);

program
  .command('export')
  .description('make a pack into a game of its own, as a zipped web page')
  .argument('<pack>', 'a folder of levels')
  .requiredOption('--out <file>', 'the zip file to write')
  .addOption(jsonOption)
  .action(exportAsGame);

function day(text: string): Day {
  const parsed = parseDay(text);
  if (parsed) return parsed;
  throw new InvalidArgumentError(`A date is a real day from ${FIRST_DAY} on, written as YYYY-MM-DD.`);
}

/** The option may be repeated, and may hold a list with commas. */
function moreIdeas(text: string, earlier: readonly IdeaId[] = []): IdeaId[] {
  const ids = text.split(',').map((id) => id.trim().toLowerCase());
  if (ids.every(isIdeaId)) return [...new Set([...earlier, ...ids])];
  throw new InvalidArgumentError(`The known ideas are: ${IDEA_IDS.join(', ')}.`);
}

program
  .command('generate')
  .description('make new puzzles')
  .addOption(
    new Option('--difficulty <grade>', 'how much there is to work out').choices(DIFFICULTIES).default('medium'),
  )
  .addOption(seedOption("the first level's seed").default(1))
  .addOption(
    new Option('--count <n>', `how many, up to ${MAX_PACK_LEVELS}`)
      .default(1)
      .argParser(wholeNumber('A count', 1, MAX_PACK_LEVELS)),
  )
  .addOption(new Option('--date <day>', "that day's puzzle, as YYYY-MM-DD").argParser(day).conflicts('seed'))
  .addOption(
    new Option('--idea <id>', 'an idea that each level must need; it may be repeated')
      .argParser(moreIdeas)
      .conflicts('date'),
  )
  .option('--out <folder>', 'add the levels to this pack')
  .addOption(jsonOption)
  .action(generate);

program
  .command('roll')
  .description('play moves in Roll')
  .requiredOption('--moves <moves>', 'such as "R30 UR1 N40": letters (L R N U UL UR) and a number of ticks')
  .addOption(seedOption("the course's seed").default(1))
  .addOption(jsonOption)
  .allowExcessArguments()
  .action(roll);

const sideOption = (side: string, who: string): Option =>
  new Option(`--${side} <who>`, `who plays ${side}`).choices(whoMayPlay(proximity)).default(who);
const dealOption = seedOption('the seed of the deal or the dice');
const loadOption = (...setup: string[]): Option =>
  new Option('--load <file>', 'continue a saved game').conflicts(['seed', ...setup]);
const saveOption = new Option('--save <file>', 'keep the game in this file as it goes');

program
  .command('proximity')
  .description('play Proximity, or have the computer play it')
  .addOption(sideOption('blue', 'human'))
  .addOption(sideOption('red', 'medium'))
  .addOption(new Option('--games <n>', 'how many to play').argParser(wholeNumber('A number of games', 1, 100_000)))
  .addOption(new Option('--board <size>', 'columns by rows').default(STANDARD, '12x10').argParser(parseBoardSize))
  .addOption(new Option('--tiles <rule>', 'how tiles come').choices(TILE_RULES).default(STANDARD.tiles))
  .addOption(dealOption)
  .addOption(loadOption('blue', 'red', 'games', 'board', 'tiles'))
  .addOption(saveOption)
  .addOption(jsonOption)
  .action(playProximity);

program
  .command('snakes')
  .description('play Snakes & Ladders')
  .option('--players <names>', 'two to six, such as Ann,Bob:computer')
  .option('--config <file>', 'a game.config that describes the board')
  .addOption(new Option('--classic', 'the fixed board of snakes and ladders alone').conflicts('config'))
  .option('--exact-finish', 'a roll that would pass the last square goes nowhere')
  .option('--six-again', 'a six gives another roll')
  .option('--auto', 'let the computer roll for everyone')
  .addOption(dealOption)
  .addOption(loadOption('players', 'auto', 'classic', 'exactFinish', 'sixAgain'))
  .addOption(saveOption)
  .addOption(jsonOption)
  .action(playSnakes);

// So that openGame can name a mistyped command. Set last, or the subcommands would inherit it.
program.allowExcessArguments();

// A reader such as `head` may stop listening.
process.stdout.on('error', () => process.exit());

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
  } else {
    sayFailure(error instanceof Error ? error.message : String(error));
    process.exitCode = EXIT_BAD_FILE;
  }
}
