import { type Assist, assistsAfter, NO_ASSISTS } from '../assists.ts';
import type { NumberedLevel } from '../campaign.ts';
import type { Command } from '../command.ts';
import { GameController, type GameSnapshot } from '../control/game-controller.ts';
import { addMove, MAX_MOVE_TICKS, type Move, movesBetween, totalTicks } from '../formats/moves.ts';
import type { Level } from '../level.ts';
import { type Leg, playLegs, type Replay } from './replay.ts';

/** Live play goes through here, so that what is recorded cannot drift from what was played. */
export class Recorder {
  readonly game: GameController;
  /** The levels so far, and those planned. */
  readonly levels: NumberedLevel[];
  private readonly grids: Level[];
  /** Of the whole run. */
  ticks: number;
  /** The tick of the level in play on which it first cost a life. */
  private firstLossTick = Number.POSITIVE_INFINITY;
  readonly legs: (Leg & { moves: Move[] })[] = [];

  /** With `played`, goes on from the end of those legs, which must be the first of `levels`. */
  constructor(
    levels: readonly NumberedLevel[],
    private readonly lives: number,
    drawSeed: () => number,
    played: readonly Leg[] = [],
  ) {
    this.levels = [...levels];
    this.grids = levels.map(({ level }) => level);
    const startLeg = (index: number): number => {
      const seed = played[index]?.seed ?? drawSeed();
      this.firstLossTick = Number.POSITIVE_INFINITY;
      const { moves = [], switches } = played[index] ?? {};
      this.legs[index] = { ...(this.levels[index] as NumberedLevel), seed, moves: [...moves], switches };
      return seed;
    };
    const assistsFor = (index: number, ticks: number): readonly Assist[] =>
      assistsAfter(this.legs[index]?.switches, ticks);
    this.game = new GameController({ lives, levels: this.grids, seedFor: startLeg, assistsFor });
    playLegs(this.game, played, () => this.noteLoss());
    this.ticks = totalTicks(played.flatMap(({ moves }) => moves));
  }

  /** The level in play. */
  get leg(): Leg {
    return this.legs[this.game.levelIndex] as Leg;
  }

  /** It holds as much as a replay may, and takes no more. */
  get isFull(): boolean {
    return this.ticks >= MAX_MOVE_TICKS;
  }

  /** Whether another tick can be played in this level. */
  get canGoOn(): boolean {
    return this.game.outcome !== 'won' && !this.game.isOver && !this.isFull;
  }

  /** In the level in play. */
  get hasLostLife(): boolean {
    return this.firstLossTick <= this.game.stage.ticks;
  }

  /** Says which level comes after the one in play, if any, in place of all that were planned. */
  planNext(next: NumberedLevel | undefined): void {
    this.levels.length = this.game.levelIndex + 1;
    this.grids.length = this.levels.length;
    if (next) this.levels.push(next);
    if (next) this.grids.push(next.level);
  }

  /** False if no tick could be played. */
  step(command: Command, assists = NO_ASSISTS): boolean {
    if (!this.canGoOn) return false;
    const [{ switches = [] }, afterTicks] = [this.leg, this.game.stage.ticks];
    if (assists.join() !== assistsAfter(switches, afterTicks).join()) {
      const amended = { moves: this.moves, switches: [...switches, { afterTicks, assists }] };
      this.legs[this.game.levelIndex] = { ...this.leg, ...amended };
    }
    addMove(this.moves, command);
    this.ticks++;
    this.game.step(command);
    this.noteLoss();
    return true;
  }

  /** Goes to a moment of the level in play, and keeps only the part of `played` that leads there. Any seed has a start. */
  goTo(snapshot: GameSnapshot, played: Pick<Leg, 'moves' | 'switches'> = this.leg): void {
    const { seed, ticks } = snapshot;
    const switches = played.switches?.filter(({ afterTicks }) => afterTicks < ticks);
    const moves = movesBetween(played.moves, 0, ticks);
    this.ticks += ticks - this.game.stage.ticks;
    if (this.firstLossTick > ticks || played !== this.leg) this.firstLossTick = Number.POSITIVE_INFINITY;
    this.legs[this.game.levelIndex] = { ...this.leg, seed, moves, switches: switches?.length ? switches : undefined };
    this.game.restore(snapshot);
  }

  toReplay(): Replay {
    const legs = this.legs.map((leg) => ({ ...leg, moves: [...leg.moves] }));
    const { outcome, score } = this.game;
    return {
      lives: this.lives,
      legs,
      result: { outcome, score, ticks: this.ticks },
    };
  }

  private noteLoss(): void {
    if (this.game.outcome === 'died') this.firstLossTick = Math.min(this.firstLossTick, this.game.stage.ticks);
  }

  private get moves(): Move[] {
    return this.legs[this.game.levelIndex]?.moves ?? [];
  }
}
