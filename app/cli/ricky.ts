#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { check } from './check.ts';
import { openGame } from './open-game.ts';
import { EXIT_BAD_FILE, EXIT_USAGE } from './output.ts';
import { play } from './play.ts';
import { solve } from './solve.ts';

const MAX_SEED = 2 ** 32 - 1;

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${MAX_SEED}.`);
}

const seedOption = new Option('--seed <n>', "the level's seed").default(1).argParser(parseSeed);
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
  .action(play);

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
