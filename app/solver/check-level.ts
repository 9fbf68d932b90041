import type { Level } from '../game/level.ts';
import { SEED_COUNT } from '../game/rules.ts';
import { changesFor, parFor, parOf } from './figures.ts';
import { type Judgement, judge } from './judge.ts';
import type { Figure, SolverOptions } from './limits.ts';
import { Puzzles } from './puzzle.ts';
import { slackOf } from './slack.ts';
import { beatable, type Finding, needsLuck, REASONS, unknown } from './verdict.ts';

export interface Figures {
  /** These three are for seed 1, and null without a route for it. */
  readonly parTicks: number | null;
  readonly slackTicks: number | null;
  readonly gemParTicks: number | null;
  /** These two are null without a win that needs no pickup, where nothing moves. */
  readonly changes: number | null;
  readonly fair: boolean | null;
}

export interface LevelCheck extends Finding, Figures {
  /** The figures whose search ran out of budget. Each holds the best that was found. */
  readonly unproven: readonly (keyof Figures)[];
}

/** The verdict over every seed that a player can be dealt, and the level's figures. */
export function checkLevel(level: Level, options: SolverOptions = {}): LevelCheck {
  const puzzles = new Puzzles(level, undefined, options);
  const judgements = judgeSeeds(puzzles);
  const { finding, win } = judgements[0] as Judgement;
  const first = puzzles.of(1);
  const none = { value: null, isProven: finding.verdict === 'unbeatable' };
  const hasGems = puzzles.layout.stage.gems.length > 0;
  const { changes, fair } = changesFor(puzzles, 'win');
  const figures: Record<keyof Figures, Figure<number | boolean>> = {
    parTicks: win ? parOf(first, win) : none,
    slackTicks: win ? slackOf(first) : none,
    gemParTicks: win || !hasGems ? parFor(puzzles, 'gems') : none,
    changes,
    fair: fair(),
  };
  const names = Object.keys(figures) as (keyof Figures)[];
  return {
    ...overall(judgements.map((each) => each.finding)),
    ...(Object.fromEntries(names.map((name) => [name, figures[name].value])) as unknown as Figures),
    unproven: names.filter((name) => !figures[name].isProven),
  };
}

/** The same verdict with no figures, which take longer. */
export function verdictOf(level: Level): Finding {
  return overall(judgeSeeds(new Puzzles(level)).map(({ finding }) => finding));
}

/** The seed itself, unless it is proven that it cannot be won: then the next one of which that is not so, if any. */
export function winnableSeed(level: Level, seed: number): number {
  const puzzles = new Puzzles(level);
  const inTurn = Array.from({ length: SEED_COUNT }, (_, step) => ((seed - 1 + step) % SEED_COUNT) + 1);
  return inTurn.find((each) => judge(puzzles.of(each)).finding.verdict !== 'unbeatable') ?? seed;
}

/** By seed, from 1. Where the seed makes no difference, one stands for all. */
function judgeSeeds(puzzles: Puzzles): Judgement[] {
  return Array.from({ length: puzzles.layout.stage.hasChance ? SEED_COUNT : 1 }, (_, index) =>
    judge(puzzles.of(index + 1)),
  );
}

function lostSeedsAmong(findings: readonly Finding[]): number[] {
  return findings.flatMap(({ verdict }, index) => (verdict === 'unbeatable' ? [index + 1] : []));
}

function overall(findings: readonly Finding[]): Finding {
  const losses = findings.filter(({ verdict }) => verdict === 'unbeatable');
  const winCount = findings.filter(({ verdict }) => verdict === 'beatable').length;
  const [firstLoss] = losses;
  if (!firstLoss) return winCount === findings.length ? beatable() : unknown();
  if (winCount > 0) return needsLuck(lostSeedsAmong(findings), firstLoss);
  if (losses.length < findings.length) return unknown();
  // Only the reason of the seed that gets furthest is true of them all.
  const furthest = REASONS.findLast((reason) => losses.some((loss) => loss.reason === reason));
  return losses.find(({ reason }) => reason === furthest) ?? firstLoss;
}
