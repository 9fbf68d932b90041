import { assistsAfter } from '../game/assists.ts';
import { GameController, type GameSnapshot } from '../game/control/game-controller.ts';
import { type ChangeEvent, type GameEvent, isChange } from '../game/events.ts';
import { commandsOf } from '../game/formats/moves.ts';
import type { Cell } from '../game/level.ts';
import type { Leg } from '../game/replay/replay.ts';
import { CELL_PX } from '../game/rules.ts';
import type { TextId } from '../text/catalogue.ts';

export type Played = Pick<Leg, 'level' | 'seed' | 'moves' | 'switches'>;

/** A change that Ricky made, counted or not. Every push is one, since none can be pulled back. */
export interface PastChange {
  readonly event: ChangeEvent;
  readonly tick: number;
}

/** A game for the level alone, in which no number of lost lives ends the run. */
export function gameOfLeg({ level, seed, switches }: Played): GameController {
  return new GameController({
    levels: [level],
    seedFor: () => seed,
    assistsFor: (_, ticks) => [...assistsAfter(switches, ticks), 'endless-lives'],
  });
}

/** Whether he can wait where he is, and whether that is in the middle of a cell. */
export function footingOf(game: GameController): 'none' | 'between' | 'in-cell' {
  const { x, y, stepsPerTick } = game.stage.hero;
  if (game.outcome !== 'playing' || game.isCarried) return 'none';
  return (x % CELL_PX) + (y % CELL_PX) < stepsPerTick ? 'in-cell' : 'between';
}

/** If he is being taken somewhere without walking, how a hint asks for that. */
export function passageIn({ stage, isCarried }: GameController, events: readonly GameEvent[]): TextId | undefined {
  if (events.some(({ type }) => type === 'portal-passed')) return 'step.portal';
  const { column, row } = stage.hero.cell;
  if (!isCarried) return undefined;
  return stage.terrain.beltUnder(column, row) === 0 ? 'step.drop' : 'step.belt';
}

export function cellOf({ hero: { x, y } }: GameSnapshot): Cell {
  return { column: Math.round(x / CELL_PX), row: Math.round(y / CELL_PX) };
}

/** The number of changes in the last life of a play, counted as the solver counts a level's `changes`. */
export function changesMadeIn(played: Played): number {
  return changesIn(played).filter(({ event }) => event.isCounted).length;
}

/** The changes of the life that the leg ends in, in order. `afterTick` sees the game at every tick. */
export function changesIn(
  leg: Played,
  afterTick?: (game: GameController, events: readonly GameEvent[]) => void,
): PastChange[] {
  const game = gameOfLeg(leg);
  let changes: PastChange[] = [];
  game.subscribe({
    update: ({ stage: { ticks: tick } }, events) => {
      if (events.some(({ type }) => type === 'respawned')) changes = [];
      for (const event of events.filter(isChange)) changes.push({ event, tick });
      afterTick?.(game, events);
    },
  });
  for (const command of commandsOf(leg.moves)) game.step(command);
  return changes;
}
