import { type Budget, NEVER } from '../limits.ts';
import { COMMAND_COUNT, NORMAL, type Route, WAIT } from '../moves/commands.ts';
import { NOWHERE } from '../moves/places.ts';
import type { Puzzle } from '../puzzle.ts';
import { endsLevel } from '../regions/quest.ts';
import { NO_ARRIVAL, NO_STEP } from './arrivals.ts';
import { type Phase, Phases, soonestWinTick } from './phases.ts';
import { Repeats } from './repeats.ts';
import type { Safety } from './safety.ts';

/** With haste, one more item in hand is worth this much time. */
const ITEM_TICKS = 2000;

export interface SweepOptions {
  /**
   * How many ticks apart to try taking each pickup. Only 1 is sure to find a route if there is one. `at-once`
   * also forgets which pickups are gone when it compares states, so that any number of them costs little.
   */
  readonly timing: number | 'at-once';
  /** It takes whichever item is next, and so gets through many of them, but proves nothing. */
  readonly isHasty?: boolean;
  /** It goes on with one who is too late to win, to see how far he gets. */
  readonly followsTheLate?: boolean;
}

/**
 * Searches over safe stretches, not single ticks: whoever reaches a spot can wait there until an enemy comes, so only the
 * earliest arrival in each stretch matters. It goes first where a win could come soonest, and never where none can.
 */
export class Sweep {
  /** Until he meets one, the search is exact whatever its timing. */
  hasMetPickup = false;
  /** Of the places where he got to stand, the one nearest to winning. */
  furthestPlace: number;
  private furthestSteps = NEVER;
  private readonly phases: Phases;
  private readonly repeats: Repeats;
  /** By phase: its sheet of covers. */
  private readonly sheets: number[] = [];
  private readonly sheetsByName = new Map<string, number>();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly safety: Safety,
    private readonly options: SweepOptions,
  ) {
    this.phases = new Phases(puzzle);
    this.repeats = new Repeats(puzzle);
    this.furthestPlace = puzzle.start.place;
  }

  /** The earliest win, or null if there is none or the budget runs out. */
  run(budget: Budget): Route | null {
    const { phases } = this;
    const { workspace, guide, start } = this.puzzle;
    const { arrivals, spots } = workspace;
    workspace.beginSearch(guide);
    this.add(spots.at(start), phases.first, 0, 0, NO_ARRIVAL, NO_STEP);
    while (!budget.isSpent) {
      const arrival = arrivals.take();
      if (arrival === NO_ARRIVAL) break;
      const spot = arrivals.spot(arrival);
      const touch = spots.touchAt(spot);
      const before = phases.all[arrivals.phase(arrival)] as Phase;
      // A door is reached only where that wins: the guide rules out the rest.
      if (endsLevel(guide.quest.after(before.lack, touch), touch)) return this.routeTo(arrival);
      if (phases.takesPickup(before, touch)) this.takePickup(arrival, before);
      else this.goOn(arrival, phases.afterTouching(before, touch, arrivals.firstTick(arrival)));
    }
    return null;
  }

  private add(spot: number, phase: Phase, firstTick: number, lastTick: number, parent: number, command: number): void {
    const { workspace, deadlineTick } = this.puzzle;
    const winTick = soonestWinTick(phase, firstTick, workspace.stepsToWin(phase.lack, spot));
    if (winTick === NEVER || (winTick > deadlineTick && !this.options.followsTheLate)) return;
    const priority = this.options.isHasty ? winTick + phase.lack.count * ITEM_TICKS : winTick;
    workspace.arrivals.add(priority, spot, phase.id, firstTick, lastTick, parent, command);
  }

  /** Each tick of taking one leads to a phase of its own. */
  private takePickup(arrival: number, before: Phase): void {
    const { timing } = this.options;
    const { arrivals, spots } = this.puzzle.workspace;
    const [spot, tick] = [arrivals.spot(arrival), arrivals.firstTick(arrival)];
    this.hasMetPickup = true;
    if (timing !== 'at-once') {
      const laterTick = (Math.floor(tick / timing) + 1) * timing;
      const lastTick = Math.min(arrivals.lastTick(arrival), this.repeats.lastNewTick(before, tick));
      if (laterTick <= lastTick)
        this.add(spot, before, laterTick, lastTick, arrivals.parent(arrival), arrivals.command(arrival));
    }
    if (this.repeats.isRepeat(before, spot, tick)) return;
    this.add(spot, this.phases.afterTouching(before, spots.touchAt(spot), tick), tick, tick, arrival, NO_STEP);
  }

  private goOn(arrival: number, phase: Phase): void {
    const { safety } = this;
    const { arrivals, spots, covers } = this.puzzle.workspace;
    const spot = arrivals.spot(arrival);
    const arrivedByTick = arrivals.lastTick(arrival);
    const sheet = this.sheetOf(phase);
    if (arrivedByTick <= covers.get(sheet, spot)) return;

    const endTick = Math.min(phase.lastTick, this.puzzle.deadlineTick);
    const drift = spots.target(spot, WAIT, phase.pace);
    const canWait = drift === spot;
    const leaveByTick = canWait
      ? Math.min(safety.safeUntil(spots.placeOf(spot), arrivedByTick + 1, phase), endTick)
      : arrivedByTick;
    covers.set(sheet, spot, leaveByTick);
    if (canWait) this.noteFoothold(spot, phase);
    if (leaveByTick === phase.lastTick)
      this.add(spot, this.phases.afterEffect(phase), leaveByTick, leaveByTick, arrival, NO_STEP);

    const lastStepTick = Math.min(leaveByTick + 1, endTick);
    for (let command = canWait ? WAIT + 1 : WAIT; command < COMMAND_COUNT; command++) {
      const target = spots.target(spot, command, phase.pace);
      // Until the tick of landing, a fall goes the same way whatever the command.
      if (target === NOWHERE || (command !== WAIT && target === drift)) continue;
      const coverTick = covers.get(sheet, target);
      if (lastStepTick <= coverTick) continue;
      const place = spots.placeOf(target);
      for (let tick = arrivals.firstTick(arrival) + 1; tick <= lastStepTick; tick++) {
        const firstTick = safety.safeFrom(place, tick, phase);
        if (firstTick > lastStepTick) break;
        tick = Math.min(safety.safeUntil(place, firstTick, phase), lastStepTick);
        if (tick > coverTick) this.add(target, phase, firstTick, tick, arrival, command);
      }
    }
  }

  private noteFoothold(spot: number, { lack }: Phase): void {
    const { workspace } = this.puzzle;
    const steps = workspace.stepsToWin(lack, spot);
    if (steps >= this.furthestSteps) return;
    this.furthestSteps = steps;
    this.furthestPlace = workspace.spots.placeOf(spot);
  }

  private sheetOf(phase: Phase): number {
    if (this.options.timing !== 'at-once') return phase.id;
    const known = this.sheets[phase.id];
    if (known !== undefined) return known;
    const name = `${phase.lack.id} ${phase.effect}`;
    const sheet = this.sheetsByName.get(name) ?? this.sheetsByName.size;
    this.sheetsByName.set(name, sheet);
    this.sheets[phase.id] = sheet;
    return sheet;
  }

  private routeTo(win: number): Route {
    const { arrivals, spots } = this.puzzle.workspace;
    let tick = arrivals.firstTick(win);
    const route = new Uint8Array(tick).fill(WAIT);
    for (let arrival = win; arrival !== NO_ARRIVAL; arrival = arrivals.parent(arrival)) {
      // He came as early as he could and waited, unless he was carried through.
      if (!spots.isCarried(arrivals.spot(arrival), NORMAL)) tick = arrivals.firstTick(arrival);
      if (arrivals.command(arrival) !== NO_STEP) route[--tick] = arrivals.command(arrival);
    }
    return route;
  }
}
