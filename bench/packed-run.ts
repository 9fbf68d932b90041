// Run by robot-rows.ts in a process of its own, so that the peak is the solver's and nothing else's.
import { checkLevel } from '../app/solver/check-level.ts';
import { PACKED_ROBOT_YARD } from './crate-yards.ts';
import { processorMs } from './row.ts';

export interface PackedRun {
  readonly verdict: string;
  readonly ms: number;
  readonly peakMegabytes: number;
}

let verdict = '';
const ms = processorMs(() => {
  verdict = checkLevel(PACKED_ROBOT_YARD).verdict;
});
console.log(JSON.stringify({ verdict, ms, peakMegabytes: process.resourceUsage().maxRSS / 1024 } satisfies PackedRun));
