import { assistsAfter } from '../game/assists.ts';
import type { ChangeEvent, GameEvent } from '../game/control/events.ts';
import { GameController } from '../game/control/game-controller.ts';
import { commandsOf } from '../game/formats/moves.ts';
import type { Leg } from '../game/replay/replay.ts';
import { CELL_PX } from '../game/rules.ts';

export type Played = Pick<Leg, 'level' | 'seed' | 'moves' | 'switches'>;

/** Something that Ricky did to the level. Here every push counts, since none can be pulled back. */
export interface Deed {
  readonly event: ChangeEvent;
  readonly tick: number;
  /** The last tick before it at which he could still have done otherwise: standing in a cell, if he was. */
  readonly beforeTick: number;
}

export function isDeed(event: GameEvent): event is ChangeEvent {
  return event.type === 'lever-thrown' || event.type === 'bridge-fell' || event.type === 'crate-pushed';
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

/** Those of the life that the leg ends in, in order. `afterTick` sees the game at every tick. */
export function deedsIn(leg: Played, afterTick?: (game: GameController, events: readonly GameEvent[]) => void): Deed[] {
  const game = gameOfLeg(leg);
  let deeds: Deed[] = [];
  const last = { inControl: 0, inCell: 0 };
  game.subscribe({
    update: ({ stage: { ticks: tick } }, events) => {
      if (events.some(({ type }) => type === 'respawned')) deeds = [];
      for (const event of events.filter(isDeed)) {
        const previous = deeds.at(-1);
        const beforeTick = [last.inCell, last.inControl].find((each) => each >= (previous?.tick ?? 0));
        deeds.push({ event, tick, beforeTick: beforeTick ?? previous?.beforeTick ?? 0 });
      }
      const footing = footingOf(game);
      if (footing !== 'none') last.inControl = tick;
      if (footing === 'in-cell') last.inCell = tick;
      afterTick?.(game, events);
    },
  });
  for (const command of commandsOf(leg.moves)) game.step(command);
  return deeds;
}
