#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { check } from './check.ts';
import { openGame } from './open-game.ts';
import { EXIT_BAD_FILE, EXIT_USAGE } from './output.ts';
import { play } from './play.ts';
import { render } from './render.ts';
import { roll } from './roll.ts';
import { solve } from './solve.ts';

const MAX_SEED = 2 ** 32 - 1;

function wholeNumber(what: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${least} to ${most}.`);
  };
}

const seedOption = new Option('--seed <n>', "the level's seed")
  .default(1)
  .argParser(wholeNumber('A seed', 0, MAX_SEED));
const jsonOption = new Option('--json', 'print one JSON object a line');

const program = new Command('ricky')
  .description(description)
  .version(version)
  .exitOverride()
  .argument('[file]', 'a level or replay to open in the game')
  .helpCommand(true)
  .action(openGame);

program
  .command('check')
  .description("list a level's problems, and prove that it can be won")
  .argument('<paths...>', 'level files, or folders of them')
  .option('--watch', 'keep running, and check each file again when it is saved')
  .addOption(jsonOption)
  .action(check);

program
  .command('solve')
  .description('find a winning route')
  .argument('<paths...>', 'level files, or folders of them')
  .addOption(seedOption)
  .option('--out <file>', 'save the routes as a replay')
  .addOption(jsonOption)
  .action(solve);

program
  .command('play')
  .description('play moves on a level, or verify a replay')
  .argument('<file>', 'a level or a replay')
  .option('--moves <moves>', 'such as "R40 U60 N12": a letter (L R U D N G) and a number of ticks')
  .addOption(seedOption)
  .addOption(jsonOption)
  .allowExcessArguments()
  .action(play);

program
  .command('render')
  .description('draw a level as the game does')
  .argument('<file>', 'a level')
  .requiredOption('--out <file>', 'the PNG file to write')
  .option('--route', "draw the solver's route too")
  .addOption(seedOption)
  .addOption(new Option('--scale <n>', 'pixels to an art pixel').default(1).argParser(wholeNumber('A scale', 1, 8)))
  .addOption(jsonOption)
  .action(render);

program
  .command('roll')
  .description('play moves in Roll')
  .requiredOption('--moves <moves>', 'such as "R30 UR1 N40": letters (L R N U UL UR) and a number of ticks')
  .addOption(new Option('--seed <n>', "the course's seed").default(1).argParser(wholeNumber('A seed', 0, MAX_SEED)))
  .addOption(jsonOption)
  .allowExcessArguments()
  .action(roll);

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
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = EXIT_BAD_FILE;
  }
}
