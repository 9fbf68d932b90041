import { COMMAND_COUNT, type Pace } from '../moves/commands.ts';
import { EVENTFUL, type Motion } from '../moves/motion.ts';
import { NOWHERE, offsetPxOf, PLACE_COUNT, placeAlong } from '../moves/places.ts';
import { NO_TOUCH, type Touches } from '../moves/touches.ts';
import { withRoom } from '../tables/growing.ts';
import { PairIndex } from '../tables/pair-index.ts';

export type HopVisitor = (arrangement: number, place: number, ticks: number, changeCount: number) => void;

const [PLACE, TICKS, COMMAND] = [0, 1, 2];
const FIELD_COUNT = 3;
/** In the stead of a command, for a hop that ends without an eventful tick. */
const QUIET = -1;

/**
 * The ways from a place to the junctions next to it, at one pace. A junction is a place in a cell, or where he begins
 * to touch something, or where an eventful tick has ended.
 */
export class Hops {
  /** By a place and its surroundings. */
  private readonly known = new PairIndex();
  private starts: Int32Array = new Int32Array(1024);
  private hops: Int32Array = new Int32Array(4096);
  private size = 0;
  /** By place: the last survey to have come there, from 1. */
  private readonly seenIn = new Int32Array(PLACE_COUNT);

  constructor(
    private readonly motion: Motion,
    private readonly touches: Touches,
    readonly pace: Pace,
  ) {}

  /** With an odd pixel to spare, he never ends a tick exactly in a cell, so the places just beside it count. */
  isJunction(place: number): boolean {
    const { touches, pace } = this;
    if (offsetPxOf(place) < pace) return true;
    const touch = touches.at(place);
    if (touch === NO_TOUCH) return false;
    return touches.at(placeAlong(place, -pace)) !== touch || touches.at(placeAlong(place, pace)) !== touch;
  }

  forEach(arrangement: number, from: number, visit: HopVisitor): void {
    const { motion, known } = this;
    const knownCount = known.count;
    const index = known.add(from, motion.arrangements.surroundingsOf(arrangement, from));
    if (known.count > knownCount) this.survey(index, arrangement, from);

    for (let at = this.starts[index] as number; at < (this.starts[index + 1] as number); at += FIELD_COUNT) {
      const place = this.hops[at + PLACE] as number;
      const ticks = this.hops[at + TICKS] as number;
      const command = this.hops[at + COMMAND] as number;
      if (command === QUIET) {
        visit(arrangement, place, ticks, 0);
      } else {
        const target = motion.eventfulStep(arrangement, place, command, this.pace);
        if (target !== NOWHERE) visit(motion.arrangementAfter, target, ticks, motion.changeCount);
      }
    }
  }

  private survey(index: number, arrangement: number, from: number): void {
    const { motion, seenIn } = this;
    seenIn[from] = index + 1;
    for (let [edge, ticks] = [[from], 1]; edge.length > 0; ticks++) {
      const next: number[] = [];
      for (const place of edge) {
        const moves = motion.movesFrom(arrangement, place, this.pace);
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const target = motion.quietTarget(moves, command);
          if (target === EVENTFUL) this.list(place, ticks, command);
          if (target === EVENTFUL || target === NOWHERE || seenIn[target] === index + 1) continue;
          seenIn[target] = index + 1;
          if (this.isJunction(target)) this.list(target, ticks, QUIET);
          else next.push(target);
        }
      }
      edge = next;
    }
    this.starts = withRoom(this.starts, index + 2);
    this.starts[index + 1] = this.size;
  }

  private list(place: number, ticks: number, command: number): void {
    this.hops = withRoom(this.hops, this.size + FIELD_COUNT);
    this.hops.set([place, ticks, command], this.size);
    this.size += FIELD_COUNT;
  }
}
