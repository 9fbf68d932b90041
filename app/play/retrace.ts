import { assistsAfter } from '../game/assists.ts';
import { GameController } from '../game/control/game-controller.ts';
import { type ChangeEvent, type GameEvent, isChange } from '../game/events.ts';
import { commandsOf } from '../game/formats/moves.ts';
import type { Leg } from '../game/replay/replay.ts';
import { CELL_PX } from '../game/rules.ts';

export type Played = Pick<Leg, 'level' | 'seed' | 'moves' | 'switches'>;

/** A change that Ricky made, counted or not. Every push is one, since none can be pulled back. */
export interface PastChange {
  readonly event: ChangeEvent;
  readonly tick: number;
  /** The last tick before it at which he could still have done otherwise: standing in a cell, if he was. */
  readonly beforeTick: number;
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

/** The changes of the life that the leg ends in, in order. `afterTick` sees the game at every tick. */
export function changesIn(
  leg: Played,
  afterTick?: (game: GameController, events: readonly GameEvent[]) => void,
): PastChange[] {
  const game = gameOfLeg(leg);
  let changes: PastChange[] = [];
  const last = { inControl: 0, inCell: 0 };
  game.subscribe({
    update: ({ stage: { ticks: tick } }, events) => {
      if (events.some(({ type }) => type === 'respawned')) changes = [];
      for (const event of events.filter(isChange)) {
        const previous = changes.at(-1);
        const beforeTick = [last.inCell, last.inControl].find((each) => each >= (previous?.tick ?? 0));
        changes.push({ event, tick, beforeTick: beforeTick ?? previous?.beforeTick ?? 0 });
      }
      const footing = footingOf(game);
      if (footing !== 'none') last.inControl = tick;
      if (footing === 'in-cell') last.inCell = tick;
      afterTick?.(game, events);
    },
  });
  for (const command of commandsOf(leg.moves)) game.step(command);
  return changes;
}
