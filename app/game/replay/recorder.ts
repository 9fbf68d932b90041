import type { NumberedLevel } from '../campaign.ts';
import type { Command } from '../command.ts';
import { GameController, type GameSnapshot } from '../control/game-controller.ts';
import { addMove, type Move, totalTicks } from '../formats/moves.ts';
import { type Leg, playLegs, type Replay } from './replay.ts';

/** Live play goes through here, so that what is recorded cannot drift from what was played. */
export class Recorder {
  readonly game: GameController;
  private readonly legs: (Leg & { moves: Move[] })[] = [];

  /** With `played`, goes on from the end of those legs, which must be the first of `levels`. */
  constructor(
    readonly levels: readonly NumberedLevel[],
    private readonly lives: number,
    drawSeed: () => number,
    played: readonly Leg[] = [],
  ) {
    const startLeg = (index: number): number => {
      const seed = played[index]?.seed ?? drawSeed();
      this.legs[index] = { ...(levels[index] as NumberedLevel), seed, moves: [...(played[index]?.moves ?? [])] };
      return seed;
    };
    this.game = new GameController({ lives, levels: levels.map(({ level }) => level), seedFor: startLeg });
    playLegs(this.game, played);
  }

  /** The level in play. */
  get leg(): Leg {
    return this.legs[this.game.levelIndex] as Leg;
  }

  step(command: Command): void {
    if (this.game.outcome === 'won' || this.game.isOver) return;
    addMove(this.moves, command);
    this.game.step(command);
  }

  /** Goes back to an earlier moment of the level in play, and forgets what came after. */
  rewindTo(snapshot: GameSnapshot): void {
    const { moves } = this;
    let excess = this.game.stage.ticks - snapshot.ticks;
    while (excess > 0) {
      const last = moves.pop() as Move;
      if (last.ticks > excess) addMove(moves, last.command, last.ticks - excess);
      excess -= last.ticks;
    }
    this.game.restore(snapshot);
  }

  toReplay(): Replay {
    const legs = this.legs.map((leg) => ({ ...leg, moves: [...leg.moves] }));
    const { outcome, score } = this.game;
    return {
      lives: this.lives,
      legs,
      result: { outcome, score, ticks: totalTicks(legs.flatMap(({ moves }) => moves)) },
    };
  }

  private get moves(): Move[] {
    return this.legs[this.game.levelIndex]?.moves ?? [];
  }
}
