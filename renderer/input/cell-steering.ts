import { type Command, type Direction, OPPOSITE } from '../../app/game/command.ts';
import type { GameController } from '../../app/game/control/game-controller.ts';
import type { Hero } from '../../app/game/elements/hero.ts';
import { isChange } from '../../app/game/events.ts';
import { BOARD_PX, CELL_PX, LADDER_REACH_PX } from '../../app/game/rules.ts';
import type { Scout } from '../../app/play/clicks/scout.ts';
import type { HeldControls } from './controls.ts';
import { Steering } from './steering.ts';

/** Quick taps wait their turn, but only so many, so that he never runs on long after the hand has stopped. */
export const MOST_TAPS = 3;
/** A press may last this long and still be meant as a tap. A tap made during a fall or a ride is kept for as long. */
const TAP_TICKS = 15;

/** A step from one cell to the next. */
interface Stride {
  command: Command;
  ticks: number;
  /** False for one that follows from holding the key. */
  readonly isTapped: boolean;
  turnsBack: boolean;
}

/** Steering for puzzles. A tap moves him one cell, a held key goes on from cell to cell, and he always stops in one. */
export class CellSteering {
  /** How long he has been moving since the last press. */
  runTicks = 0;
  private readonly held: Steering;
  private taps: Direction[] = [];
  private tapAgeTicks = 0;
  private stride: Stride | undefined;
  /** He has stepped back from going this way, so the key counts no more until it is pressed again. */
  private barred: Command | undefined;

  constructor(
    controls: HeldControls,
    private readonly scout: Scout,
  ) {
    this.held = new Steering(controls);
  }

  get isIdle(): boolean {
    return !this.stride && this.taps.length === 0;
  }

  tap(way: Direction): void {
    const { stride, taps } = this;
    this.barred = undefined;
    this.tapAgeTicks = 0;
    this.runTicks = 0;
    if (stride && taps.length === 0 && way === OPPOSITE[stride.command]) stride.turnsBack = true;
    if (taps.length < MOST_TAPS) taps.push(way);
  }

  /** Finishes a step that something else began. */
  takeOver(command: Command): void {
    this.stride = { command, ticks: 2, isTapped: false, turnsBack: false };
  }

  forgetTaps(): void {
    this.held.forgetTaps();
    this.taps = [];
  }

  /** Call it when the game has jumped to another moment. */
  reset(): void {
    this.forgetTaps();
    this.stride = undefined;
    this.runTicks = 0;
  }

  nextCommand(game: GameController, followsHeldKeys = true): Command {
    const held = followsHeldKeys ? this.held.nextCommand(game) : 'none';
    if (game.isCarried) {
      this.stride = undefined;
      if (++this.tapAgeTicks > TAP_TICKS) this.taps = [];
      return 'none';
    }
    if (this.stride && hasEnded(this.stride, game)) this.stride = undefined;
    if (this.stride) this.turnIfAsked(this.stride, game);
    else this.stride = this.nextStride(game, held === this.barred ? 'none' : held);

    this.runTicks = this.stride || game.canMove(held) ? this.runTicks + 1 : 0;
    // A key that cannot move him still has him lean on a crate.
    if (!this.stride) return game.canMove(held) ? 'none' : held;
    this.stride.ticks++;
    return this.stride.command;
  }

  private turnIfAsked(stride: Stride, game: GameController): void {
    const [next] = this.taps;
    const isAcross = next !== undefined && next !== stride.command && next !== OPPOSITE[stride.command];
    // He has run just past the ladder or the floor that the new key is meant for.
    const hasOvershot =
      isAcross &&
      !stride.isTapped &&
      stride.ticks * game.stage.hero.stepsPerTick <= LADDER_REACH_PX &&
      game.canMove(next);
    if (!stride.turnsBack && !hasOvershot) return;
    if (next === OPPOSITE[stride.command]) this.taps.shift();
    this.stride = { command: OPPOSITE[stride.command], ticks: 1, isTapped: true, turnsBack: false };
  }

  private nextStride(game: GameController, held: Command): Stride | undefined {
    const { hero } = game.stage;
    const wanted = this.taps[0] ?? held;
    if (wanted !== 'none' && !isInCell(hero)) {
      // A rewind can leave him between cells. A key along that line takes him on, and any other to the nearer cell first.
      const nearer = wayToCell(hero);
      const isAlong = wanted === nearer || wanted === OPPOSITE[nearer];
      if (isAlong) this.taps.shift();
      return { command: isAlong ? wanted : nearer, ticks: 1, isTapped: true, turnsBack: false };
    }

    let tapped = this.taps.shift();
    while (tapped && !game.canMove(tapped)) tapped = this.taps.shift();
    const command = tapped ?? held;
    if (!game.canMove(command)) return undefined;
    const { isPush, isDecision, isFatal } = this.tryOut(command);
    // A slow tap must not also push a crate, throw a lever or walk off a ledge.
    if (!tapped && isDecision && this.runTicks < TAP_TICKS) return undefined;
    // The crate moves at once, so he need not follow it to his death.
    const turnsBack = isPush && isFatal;
    if (turnsBack) this.barred = command;
    return { command, ticks: 0, isTapped: tapped !== undefined, turnsBack };
  }

  private tryOut(command: Command): { isPush: boolean; isDecision: boolean; isFatal: boolean } {
    const { scout } = this;
    const game = scout.catchUp();
    scout.play(command, 1);
    const isPush = scout.events.some((event) => isChange(event) && event.kind.order !== null);
    const stride = { command, ticks: 1 };
    for (; game.outcome === 'playing' && !hasEnded(stride, game); stride.ticks++) scout.play(command, 1);
    const isDecision = game.isCarried || scout.events.some(isChange);
    for (let tick = 0; isPush && game.isCarried && tick < BOARD_PX; tick++) scout.play('none', 1);
    return { isPush, isDecision, isFatal: game.outcome === 'died' };
  }
}

/** If he is an odd pixel off, he stops just beside a cell, but not beside the one that he is leaving. */
function hasEnded({ command, ticks }: Pick<Stride, 'command' | 'ticks'>, game: GameController): boolean {
  const { hero } = game.stage;
  return offsetPx(hero) === 0 || (ticks > 1 && isInCell(hero)) || !game.canMove(command);
}

function isInCell(hero: Hero): boolean {
  return 2 * offsetPx(hero) <= hero.stepsPerTick;
}

function offsetPx({ x, y, cell }: Hero): number {
  return Math.abs(x - cell.column * CELL_PX) + Math.abs(y - cell.row * CELL_PX);
}

function wayToCell({ x, y, cell, effect }: Hero): Command {
  const across = x < cell.column * CELL_PX ? 'right' : 'left';
  const way = y === cell.row * CELL_PX ? across : y < cell.row * CELL_PX ? 'down' : 'up';
  return effect === 'reversed' ? OPPOSITE[way] : way;
}
