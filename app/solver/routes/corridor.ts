import { endsLevel } from '../graph/goal.ts';
import { COMMAND_COUNT, type Route } from '../moves/commands.ts';
import type { Position } from '../moves/positions.ts';
import type { Touch } from '../moves/touches.ts';
import { type Phase, Phases } from '../search/phases.ts';
import { NO_STATE, type State, type States } from '../search/states.ts';
import type { SearchProblem } from '../solver.ts';
import { PairIndex } from '../tables/pair-index.ts';

/** A limit on the corridor's size, whatever width is asked for. */
const MOST_ADDED_WAYPOINTS = 6000;

/** A state in one phase, and the ticks between which a route may be there. */
export interface Waypoint {
  readonly index: number;
  readonly state: State;
  readonly position: Position;
  readonly phase: Phase;
  readonly isWin: boolean;
  fromTick: number;
  untilTick: number;
  /** By command, where the step changes nothing but the state. */
  readonly neighbours: (Waypoint | undefined)[];
}

/** The waypoints and times near a winning route: few enough to search tick by tick. */
export class Corridor {
  readonly waypoints: Waypoint[] = [];
  readonly start: Waypoint;
  private readonly phases: Phases;
  private readonly states: States;
  /** By phase and state. */
  private readonly index = new PairIndex<number, number, State>();
  /** Pickups are taken just when the draft takes them, since all that follows depends on it. */
  private readonly pickupTicks = new Set<number>();

  constructor(problem: SearchProblem, draft: Route, widthTicks: number, leewayTicks: number) {
    problem.workspace.prepare(problem);
    this.states = problem.workspace.states;
    this.phases = new Phases(problem);
    this.start = this.include(this.phases.first, this.states.startingAt(problem.start), 0, leewayTicks);
    let waypoint = this.start;
    for (const [index, command] of draft.entries()) {
      const tick = index + 1;
      const state = this.targetOf(waypoint, command);
      const touch = this.states.touchAt(state);
      if (this.phases.takesPickup(waypoint.phase, touch)) this.pickupTicks.add(tick);
      waypoint = this.include(
        this.phaseAfter(waypoint.phase, touch, tick),
        state,
        tick - leewayTicks,
        tick + leewayTicks,
      );
    }
    this.widen(widthTicks);
    for (const each of this.waypoints) this.link(each);
  }

  /** Where the command takes him on that tick; undefined if out of the corridor. */
  step(waypoint: Waypoint, command: number, tick: number): Waypoint | undefined {
    const next =
      (tick < waypoint.phase.lastTick && waypoint.neighbours[command]) ||
      this.stepToOtherPhase(waypoint, command, tick);
    return next && tick >= next.fromTick && tick <= next.untilTick ? next : undefined;
  }

  private stepToOtherPhase(waypoint: Waypoint, command: number, tick: number): Waypoint | undefined {
    const { phase } = waypoint;
    const state = this.targetOf(waypoint, command);
    if (state === NO_STATE) return undefined;
    const touch = this.states.touchAt(state);
    if (tick < phase.lastTick && this.phases.keepsPhase(phase, touch)) return undefined;
    if (this.phases.takesPickup(phase, touch) && !this.pickupTicks.has(tick)) return undefined;
    return this.find(this.phaseAfter(phase, touch, tick), state);
  }

  private phaseAfter(phase: Phase, touch: Touch, tick: number): Phase {
    const next = this.phases.afterTouching(phase, touch, tick);
    return next.lastTick === tick ? this.phases.afterEffect(next) : next;
  }

  private widen(widthTicks: number): void {
    const mostWaypoints = this.waypoints.length + MOST_ADDED_WAYPOINTS;
    let frontier = [...this.waypoints];
    for (let width = 0; width < widthTicks && frontier.length > 0 && this.waypoints.length < mostWaypoints; width++) {
      const knownCount = this.waypoints.length;
      for (const waypoint of frontier) {
        const { phase, fromTick, untilTick } = waypoint;
        for (let command = 0; command < COMMAND_COUNT; command++) {
          const state = this.targetOf(waypoint, command);
          if (state === NO_STATE || this.find(phase, state)) continue;
          const touch = this.states.touchAt(state);
          const leavesGems = endsLevel(phase.remaining, touch) && phase.remaining.count > 0;
          if (this.phases.keepsPhase(phase, touch) && !leavesGems) this.include(phase, state, fromTick, untilTick + 1);
        }
      }
      frontier = this.waypoints.slice(knownCount);
    }
  }

  private link(waypoint: Waypoint): void {
    for (let command = 0; command < COMMAND_COUNT; command++) {
      waypoint.neighbours.push(this.find(waypoint.phase, this.targetOf(waypoint, command)));
    }
  }

  private include(phase: Phase, state: State, fromTick: number, untilTick: number): Waypoint {
    const index = this.index.add(phase.id, state);
    const [position, isWin] = [this.states.positionOf(state), endsLevel(phase.remaining, this.states.touchAt(state))];
    const waypoint = this.waypoints[index] ?? {
      index,
      state,
      position,
      phase,
      isWin,
      fromTick,
      untilTick,
      neighbours: [],
    };
    waypoint.untilTick = untilTick;
    this.waypoints[index] = waypoint;
    return waypoint;
  }

  private find(phase: Phase, state: State): Waypoint | undefined {
    const index = this.index.find(phase.id, state);
    return index < 0 ? undefined : this.waypoints[index];
  }

  private targetOf({ phase, state }: Waypoint, command: number): State {
    return this.states.successor(state, command, phase.pace);
  }
}
