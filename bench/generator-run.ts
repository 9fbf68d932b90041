// Run by generator-rows.ts in a process of its own, so that the peak is the generator's and nothing else's.
import type { IdeaId } from '../app/game/ideas/table.ts';
import type { Grid } from '../app/game/level.ts';
import { GRADES } from '../app/generator/briefs.ts';
import { DIFFICULTIES, type Difficulty } from '../app/generator/difficulty.ts';
import { generateLevel } from '../app/generator/generate.ts';
import { inspectRoom } from '../app/generator/standards.ts';

export interface GeneratorRun {
  readonly made: { difficulty: Difficulty; grid: Grid; ideas: readonly IdeaId[]; seconds: number; isSound: boolean }[];
  readonly peakMegabytes: number;
}

const made = DIFFICULTIES.flatMap((difficulty) =>
  Array.from({ length: Number(process.argv[2]) }, (_, index) => {
    const before = process.cpuUsage();
    const { level } = generateLevel(index + 1, difficulty);
    // Of all its threads, which is what one core would take.
    const { user, system } = process.cpuUsage(before);
    const seconds = (user + system) / 1e6;
    console.error(`${difficulty} ${index + 1}: ${seconds.toFixed(1)} s`);
    const { ideas, faults } = inspectRoom(level, GRADES[difficulty]);
    return { difficulty, grid: level.grid, ideas, seconds, isSound: faults.length === 0 };
  }),
);
console.log(JSON.stringify({ made, peakMegabytes: process.resourceUsage().maxRSS / 1024 } satisfies GeneratorRun));
