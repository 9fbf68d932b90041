import { type AssistSwitch, assistsAfter } from '../assists.ts';
import type { NumberedLevel } from '../campaign.ts';
import { GameController } from '../control/game-controller.ts';
import type { Outcome } from '../control/hero-collision-handler.ts';
import type { Move } from '../formats/moves.ts';

/** One level of a run, as it was then, and all that the player did in it. */
export interface Leg extends NumberedLevel {
  readonly seed: number;
  readonly moves: readonly Move[];
  /** In order. A leg that was played unaided has none. */
  readonly switches?: readonly AssistSwitch[];
}

export interface RunResult {
  readonly outcome: Outcome;
  readonly ticks: number;
  readonly score: number;
}

export interface Replay {
  readonly lives: number;
  readonly legs: readonly Leg[];
  readonly result: RunResult;
}

/** A game at the replay's first tick. */
export function gameFor({ lives, legs }: Pick<Replay, 'lives' | 'legs'>): GameController {
  return new GameController({
    lives,
    levels: legs.map(({ level }) => level),
    seedFor: (index) => legs[index]?.seed ?? 1,
    assistsFor: (index, ticks) => assistsAfter(legs[index]?.switches, ticks),
  });
}

/** Plays the legs into `game`. False if they do not fit: a move after a level's end, or a level left unfinished. */
export function playLegs(game: GameController, legs: readonly Leg[], afterTick?: () => void): boolean {
  for (const [index, { moves }] of legs.entries()) {
    if (index > 0) game.nextLevel();
    if (game.levelIndex !== index) return false;
    for (const { command, ticks } of moves) {
      for (let tick = 0; tick < ticks; tick++) {
        if (game.outcome === 'won' || game.isOver) return false;
        game.step(command);
        afterTick?.();
      }
    }
  }
  return true;
}
