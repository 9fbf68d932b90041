import { GameController } from '../game/control/game-controller.ts';
import { playMoves } from '../game/control/play-moves.ts';
import { checkGrid } from '../game/formats/check-grid.ts';
import { type Grid, type Level, SYMBOLS } from '../game/level.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';
import { checkLevel, type LevelCheck } from '../solver/check-level.ts';
import { changesFor, parFor } from '../solver/figures.ts';
import { idleThings } from '../solver/idle-things.ts';
import { Puzzles } from '../solver/puzzle.ts';
import { NO_WAY } from '../solver/regions/chart.ts';
import { flood } from '../solver/regions/flood.ts';
import { costOfLink, nodeOfLink } from '../solver/regions/links.ts';
import type { Lack } from '../solver/regions/quest.ts';

const MOST = { parTicks: 90 * TICKS_PER_SECOND, timesCalmPar: 1.5, idleThings: 2 };
/** From this many on, a level must be more than a corridor. */
const PUZZLING_CHANGES = 3;
const MOVING = [SYMBOLS.walker, SYMBOLS.bat, SYMBOLS.flame, SYMBOLS.offbeatFlame, SYMBOLS.dropper];
const SHOOTERS = [SYMBOLS.shootsLeft, SYMBOLS.shootsRight];

export interface Inspection {
  readonly check: LevelCheck;
  readonly gemChanges: number | null;
  /** The standards that it fails. */
  readonly faults: readonly string[];
}

/** What every puzzle that ships, or that the game makes, is held to. */
export function inspect(level: Level, leastSlackTicks: number): Inspection {
  const check = checkLevel(level);
  const puzzles = new Puzzles(level);
  const gems = changesFor(puzzles, 'gems');
  const parTicks = check.parTicks ?? Number.POSITIVE_INFINITY;
  const standards = {
    tidy: isTidy(level.grid),
    beatable: check.verdict === 'beatable',
    fair: check.fair,
    proven: check.unproven.length === 0,
    slack: (check.slackTicks ?? 0) >= leastSlackTicks,
    'safe start': startsSafely(level),
    par: parTicks < MOST.parTicks,
    'little waiting': parTicks <= MOST.timesCalmPar * (calmParOf(level) ?? 0),
    'fair gems': check.gemParTicks !== null && gems.fair().value,
    'a wrong change loses': (check.changes ?? 0) < PUZZLING_CHANGES || hasWrongChange(puzzles),
    'few idle things': idleThings(level).length <= MOST.idleThings,
  };
  const faults = Object.entries(standards).flatMap(([name, isMet]) => (isMet ? [] : name));
  return { check, gemChanges: gems.changes.value, faults };
}

function hasWrongChange(puzzles: Puzzles): boolean {
  const { guide, firstLack, newBudget } = puzzles.of(1);
  const { starts, all } = guide.chart.links;
  const canWin = (lack: Lack, node: number): boolean => guide.costAt(lack, node) !== NO_WAY;
  const isWrong = (lack: Lack, link: number): boolean =>
    costOfLink(link, 'changes') > 0 && !canWin(lack, nodeOfLink(link));
  return [...flood(guide.chart, guide.quest, firstLack, false, newBudget())].some(([lack, marks]) =>
    marks.some(
      (isReached, node) =>
        isReached &&
        canWin(lack, node) &&
        all.subarray(starts[node], starts[node + 1]).some((link) => isWrong(lack, link)),
    ),
  );
}

/** No warning, such as for a lever that moves nothing. */
export function isTidy(grid: Grid): boolean {
  return checkGrid(grid, () => ({ line: 1, column: 1 })).length === 0;
}

/** He can look at the level for as long as he likes. */
export function startsSafely(level: Level): boolean {
  const game = GameController.forLevel(level);
  const { hero } = game.stage;
  const [x, y] = [hero.x, hero.y];
  playMoves(game, [{ command: 'none', ticks: 60 * TICKS_PER_SECOND }]);
  return game.outcome === 'playing' && hero.x === x && hero.y === y;
}

/** With no moving enemy. A shooter's body stays in the way, as spikes. */
export function calmParOf(level: Level): number | null {
  const calm = (symbol: string): string =>
    MOVING.some((each) => each === symbol)
      ? SYMBOLS.air
      : SHOOTERS.some((each) => each === symbol)
        ? SYMBOLS.spikes
        : symbol;
  const grid = level.grid.map((row) => [...row].map(calm).join(''));
  return parFor(new Puzzles({ ...level, grid }), 'win').value;
}
