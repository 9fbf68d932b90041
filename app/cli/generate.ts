import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { makeLevel } from '../game/formats/level-text.ts';
import { levelNumberOf, MAX_PACK_LEVELS } from '../game/formats/pack-order.ts';
import { isPackFile, PACK_FILE } from '../game/formats/pack-text.ts';
import type { IdeaId } from '../game/ideas/table.ts';
import { nextNumber } from '../game/pack.ts';
import { seedAfter } from '../game/seed.ts';
import { type Day, dayAfter, LAST_DAY, seedOfDay } from '../generator/calendar.ts';
import type { Difficulty } from '../generator/difficulty.ts';
import { type Generated, generateLevel, generateLevelWith, MOST_WORK_FOR_CHOSEN_IDEAS } from '../generator/generate.ts';
import { GENERATOR_VERSION } from '../generator/version.ts';
import { makeFolder } from '../storage/atomic-writes.ts';
import { explainFileError } from '../storage/file-errors.ts';
import { describeTicks, say, sayJson, withProgress } from './output.ts';

interface GenerateOptions {
  readonly difficulty: Difficulty;
  readonly seed: number;
  readonly count: number;
  readonly date?: Day;
  readonly idea?: readonly IdeaId[];
  readonly out?: string;
  readonly json?: boolean;
}

export async function generate(options: GenerateOptions, command: Command): Promise<void> {
  const { difficulty, count, out, json } = options;
  const seeds = seedsOf(options);
  if (!seeds) command.error(`error: the last of those days would be after ${LAST_DAY}.`);
  const write = out === undefined ? undefined : packWriter(out, options);

  for (const [index, seed] of seeds.entries()) {
    const { level, check, ideas } = withProgress(`Making level ${index + 1} of ${count}`, () => roomFor(seed, options));
    const [{ name, grid }, { parTicks, slackTicks, changes }, text] = [level, check, makeLevel(level)];
    const file = write?.(text);
    if (json) {
      sayJson({
        seed,
        difficulty,
        generator: GENERATOR_VERSION,
        name,
        grid,
        text,
        parTicks,
        slackTicks,
        changes,
        ideas,
        file,
      });
    } else {
      const figures = `${changes} ${changes === 1 ? 'change' : 'changes'}, par ${describeTicks(parTicks ?? 0)}, slack ${slackTicks}`;
      say(
        `${file ?? `seed ${seed}`} (${name}): ${difficulty}, ${figures}; needs ${ideas.join(', ')}`,
        'green',
        file ? process.stdout : process.stderr,
      );
      if (!file) process.stdout.write(index > 0 ? `\n${text}` : text);
    }
    // Lets a closed pipe end the work, and a slow one drain.
    await new Promise((resolve) => process.stdout.write('', () => setImmediate(resolve)));
  }
}

function roomFor(seed: number, { difficulty, idea }: GenerateOptions): Generated {
  const room = idea ? generateLevelWith(idea, seed, difficulty) : generateLevel(seed, difficulty);
  if (room) return room;
  throw new Error(
    `Seed ${seed} found no ${difficulty} room that needs ${idea?.join(' and ')} within its budget of ` +
      `${MOST_WORK_FOR_CHOSEN_IDEAS.toLocaleString('en')} steps. Try fewer ideas, another difficulty or another seed.`,
  );
}

/** Undefined if the days run out. */
function seedsOf({ seed, count, date }: GenerateOptions): number[] | undefined {
  if (!date) return Array.from({ length: count }, (_, index) => seedAfter(seed, index));
  const days = [date];
  while (days.length < count && days.at(-1) !== LAST_DAY) days.push(dayAfter(days.at(-1) as Day));
  return days.length === count ? days.map(seedOfDay) : undefined;
}

/** The levels go after any that the folder has. The writer returns each one's path. */
function packWriter(folder: string, { difficulty, count }: GenerateOptions): (text: string) => string {
  const attempt = <Result>(work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      throw new Error(`${folder}: the pack could not be written: ${explainFileError(error)}.`);
    }
  };
  const names = attempt(() => (existsSync(folder) ? readdirSync(folder) : []));
  const numbers = names.flatMap((name) => levelNumberOf(name) ?? []);
  if (numbers.length + count > MAX_PACK_LEVELS) {
    throw new Error(`${folder}: it has ${numbers.length} levels, and a pack holds ${MAX_PACK_LEVELS} at most.`);
  }
  const add = (name: string, text: string): string => {
    attempt(() => writeFileSync(join(folder, name), text, { flag: 'wx' }));
    return join(folder, name);
  };
  attempt(() => makeFolder(folder));
  if (numbers.length === 0 && !names.some(isPackFile))
    add(PACK_FILE, `about: Puzzles made by the game: ${difficulty}.\n`);
  let number = nextNumber(numbers.map((each) => ({ number: each })));
  return (text) => add(`level${number++}.txt`, text);
}
