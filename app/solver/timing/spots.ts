import type { Layout } from '../layout.ts';
import { COMMAND_COUNT, FAST, type Pace, WAIT } from '../moves/commands.ts';
import { EVENTFUL } from '../moves/motion.ts';
import { NOWHERE } from '../moves/places.ts';
import type { Touch } from '../moves/touches.ts';
import type { Whereabouts } from '../regions/chart.ts';
import { withRoom } from '../tables/growing.ts';
import { PairIndex } from '../tables/pair-index.ts';

const SPOT_COST_STATES = 3;
/** Added to a target before it is stored, so that 0 is free to mean "not worked out". */
const STORED = 2;

/** Numbers the spots, each a place in an arrangement, as a search comes to them, and tabulates the moves between them. */
export class Spots {
  private readonly index = new PairIndex();
  /** By pace, and then at `spot * COMMAND_COUNT + command`. */
  private readonly targets: Int32Array[] = Array.from({ length: FAST + 1 }, () => new Int32Array(0));

  constructor(private readonly layout: Layout) {}

  get count(): number {
    return this.index.count;
  }

  at({ arrangement, place }: Whereabouts): number {
    return this.index.add(arrangement, place);
  }

  arrangementOf(spot: number): number {
    return this.index.first(spot);
  }

  placeOf(spot: number): number {
    return this.index.second(spot);
  }

  touchAt(spot: number): Touch {
    return this.layout.touches.at(this.placeOf(spot));
  }

  /** Where one tick takes him: a spot, or `NOWHERE`. */
  target(spot: number, command: number, pace: Pace): number {
    const at = spot * COMMAND_COUNT + command;
    const targets = this.targets[pace] as Int32Array;
    if (at < targets.length && targets[at] !== 0) return (targets[at] as number) - STORED;
    this.tabulate(spot, pace);
    return this.target(spot, command, pace);
  }

  /** Falling or riding, so that he cannot wait. */
  isCarried(spot: number, pace: Pace): boolean {
    return this.target(spot, WAIT, pace) !== spot;
  }

  clear(): void {
    for (const targets of this.targets) targets.fill(0, 0, this.count * COMMAND_COUNT);
    this.index.clear();
  }

  private tabulate(spot: number, pace: Pace): void {
    const { motion, meter } = this.layout;
    const [arrangement, place] = [this.arrangementOf(spot), this.placeOf(spot)];
    const targets = withRoom(this.targets[pace] as Int32Array, (spot + 1) * COMMAND_COUNT);
    this.targets[pace] = targets;
    const moves = motion.movesFrom(arrangement, place, pace);
    for (let command = 0; command < COMMAND_COUNT; command++) {
      const quiet = motion.quietTarget(moves, command);
      const end = quiet === EVENTFUL ? motion.eventfulStep(arrangement, place, command, pace) : quiet;
      const after = quiet === EVENTFUL ? motion.arrangementAfter : arrangement;
      const target = quiet === place ? spot : end === NOWHERE ? NOWHERE : this.index.add(after, end);
      targets[spot * COMMAND_COUNT + command] = target + STORED;
    }
    meter.states += SPOT_COST_STATES;
  }
}
