import type { Level } from '../game/level.ts';
import { SEED_COUNT } from '../game/rules.ts';
import { judge } from './judge.ts';
import type { SolverOptions } from './limits.ts';
import { puzzlesOf } from './puzzle.ts';
import { slackOf } from './slack.ts';
import { beatable, type Finding, needsLuck, REASONS, unknown } from './verdict.ts';

export interface LevelCheck extends Finding {
  /** Both are for seed 1, and null without a route for it. */
  readonly parTicks: number | null;
  readonly slackTicks: number | null;
}

/** The verdict over every seed that a player can be dealt. */
export function checkLevel(level: Level, options: SolverOptions = {}): LevelCheck {
  const puzzleFor = puzzlesOf(level);
  const first = puzzleFor(1);
  const { finding, route } = judge(first, options);
  const slackTicks = route ? slackOf(first, options) : null;

  const { pickups, enemies } = first.layout.stage;
  const hasChance = pickups.length > 0 || enemies.some(({ rhythm }) => rhythm.isSeeded);
  const findings = [finding];
  for (let seed = 2; hasChance && seed <= SEED_COUNT; seed++) findings.push(judge(puzzleFor(seed), options).finding);
  return { ...overall(findings), parTicks: route?.length ?? null, slackTicks };
}

/** `findings` are by seed, from 1. */
function overall(findings: readonly Finding[]): Finding {
  const losses = findings.filter(({ verdict }) => verdict === 'unbeatable');
  const winCount = findings.filter(({ verdict }) => verdict === 'beatable').length;
  const [firstLoss] = losses;
  if (!firstLoss) return winCount === findings.length ? beatable() : unknown();
  if (winCount > 0) {
    const lostSeeds = findings.flatMap(({ verdict }, index) => (verdict === 'unbeatable' ? [index + 1] : []));
    return needsLuck(lostSeeds, firstLoss);
  }
  if (losses.length < findings.length) return unknown();
  // Only the reason of the seed that gets furthest is true of them all.
  const furthest = REASONS.findLast((reason) => losses.some((loss) => loss.reason === reason));
  return losses.find(({ reason }) => reason === furthest) ?? firstLoss;
}
