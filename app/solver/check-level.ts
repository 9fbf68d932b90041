import type { Level } from '../game/level.ts';
import { SEED_COUNT } from '../game/rules.ts';
import { changesFor, parFor, parOf } from './figures.ts';
import { judge } from './judge.ts';
import type { Figure } from './limits.ts';
import { slackOf } from './slack.ts';
import { Solver, type SolverOptions } from './solver.ts';
import { reusingPages } from './tables/paged-array.ts';
import { beatable, type Finding, forSeed, needsLuck, REASONS } from './verdict.ts';

export interface Figures {
  /** These three are for seed 1, and null without a route for it. */
  readonly parTicks: number | null;
  readonly slackTicks: number | null;
  readonly gemParTicks: number | null;
  /** These two are null if there is no win without pickups, even with the moving enemies taken away. */
  readonly changes: number | null;
  readonly fair: boolean | null;
}

export interface LevelCheck extends Finding, Figures {
  /** The figures whose search ran out of budget. Each holds the best that was found. */
  readonly unproven: readonly (keyof Figures)[];
}

/** The verdict over every seed that a player can be dealt, and the level's figures. */
export function checkLevel(level: Level, options: SolverOptions = {}): LevelCheck {
  return reusingPages(() => checkWith(new Solver(level, options)));
}

function checkWith(solver: Solver): LevelCheck {
  const first = judge(solver.problem());
  const verdict = overEverySeed(solver, first.finding);
  const isWon = first.search.result === 'won';
  const none = { value: null, isProven: first.finding.verdict === 'unbeatable' };
  const hasGems = solver.model.stage.gems.length > 0;
  const { changes, fair } = changesFor(solver, 'win');
  const figures: Record<keyof Figures, Figure<number | boolean>> = {
    parTicks: isWon ? parOf(first) : none,
    slackTicks: isWon ? slackOf(first.problem) : none,
    gemParTicks: isWon || !hasGems ? parFor(solver, 'gems') : none,
    changes,
    fair: fair(),
  };
  const names = Object.keys(figures) as (keyof Figures)[];
  return {
    ...verdict,
    ...(Object.fromEntries(names.map((name) => [name, figures[name].value])) as unknown as Figures),
    unproven: names.filter((name) => !figures[name].isProven),
  };
}

/** The same verdict with no figures, which take longer. */
export function verdictOf(level: Level): Finding {
  return reusingPages(() => {
    const solver = new Solver(level);
    return overEverySeed(solver, judge(solver.problem()).finding);
  });
}

/** The seed to deal. It passes over those for which a finished search found no win, unless that is all of them. */
export function winnableSeed(level: Level, seed: number): number {
  const solver = new Solver(level);
  const inTurn = Array.from({ length: SEED_COUNT }, (_, step) => ((seed - 1 + step) % SEED_COUNT) + 1);
  const mayBeWon = (each: number): boolean =>
    ['won', 'unknown'].includes(judge(solver.problem({ seed: each })).search.result);
  return inTurn.find(mayBeWon) ?? seed;
}

/** If the seed makes no difference, the first stands for all. Only findings are kept, since each seed has a large timetable. */
function overEverySeed(solver: Solver, first: Finding): Finding {
  const findings = Array.from({ length: solver.model.stage.hasChance ? SEED_COUNT : 1 }, (_, index) =>
    index === 0 ? first : judge(solver.problem({ seed: index + 1 })).finding,
  );
  return overall(findings);
}

function lostSeedsAmong(findings: readonly Finding[]): number[] {
  return findings.flatMap(({ verdict }, index) => (verdict === 'unbeatable' ? [index + 1] : []));
}

function overall(findings: readonly Finding[]): Finding {
  const losses = findings.filter(({ verdict }) => verdict === 'unbeatable');
  const [firstLoss] = losses;
  const isAnyWon = findings.some(({ verdict }) => verdict === 'beatable');
  if (firstLoss && isAnyWon) return needsLuck(lostSeedsAmong(findings), firstLoss);
  const doubt = findings.find(({ verdict }) => verdict === 'unknown');
  if (doubt) return findings.length > 1 && doubt.stoppedAt ? forSeed(findings.indexOf(doubt) + 1, doubt) : doubt;
  if (!firstLoss) return beatable();
  // If one seed lets him reach the key, "key unreachable" would be false. So give the reason of the seed that gets furthest.
  const furthest = REASONS.findLast((reason) => losses.some((loss) => loss.reason === reason));
  return losses.find(({ reason }) => reason === furthest) ?? firstLoss;
}
