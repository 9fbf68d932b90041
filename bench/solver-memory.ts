// Run by solver-rows.ts in a process of its own, so that the peak is the solver's and nothing else's.
import type { Level } from '../app/game/level.ts';
import { checkLevel } from '../app/solver/check-level.ts';
import { humanRoute } from '../app/solver/human-route.ts';
import { LARGE_YARD, PACKED_YARD } from './crate-yards.ts';

const repeat = (times: number, ...rows: string[]): string[] => Array.from({ length: times }, () => rows).flat();

/** Only an invincible Ricky gets past these walkers. */
const GUARDED_WAY_OUT = [
  'H-------------------',
  'H000000000000000000X',
  '-----------------H--',
  'DKM0M0M0M0M0M0M0MH00',
  '--------------------',
];

const WORST_GRIDS: readonly string[][] = [
  // Over a hundred pickups, in any order and at any time.
  ['VVV00000000000000000', ...repeat(7, 'H??????????????????H', 'H------------------H'), ...GUARDED_WAY_OUT],
  // Every pixel position there is, each with many short safe stretches.
  ['VVVVVVVV000000000000', ...repeat(7, 'bHHHHHHHHHHHHHHHHHHd', 'HHHH?HHHHHMHHHH?HHHH'), ...GUARDED_WAY_OUT],
  // Walkers on every floor.
  ['V0000000000000000000', ...repeat(7, 'HMMMMMMMMMMMMMMMMMMH', 'H------------------H'), ...GUARDED_WAY_OUT],
];

const timingLevels = WORST_GRIDS.map((grid): Level => ({ grid, name: '', author: '', hint: '', notes: '' }));
// All of them, or the one whose index is given.
const levels = [...timingLevels, LARGE_YARD, PACKED_YARD].filter((_, index) =>
  [undefined, String(index)].includes(process.argv[2]),
);
const verdicts = levels.map((level) => {
  humanRoute(level, 1);
  return checkLevel(level).verdict;
});
console.log(JSON.stringify({ peakMegabytes: process.resourceUsage().maxRSS / 1024, verdicts }));
