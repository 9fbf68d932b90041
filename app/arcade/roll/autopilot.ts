import { NO_COMMAND, type RollCommand, type Steer } from './command.ts';
import { roomToWait } from './fairness.ts';
import { type Gap, hasMargin, stepsToLand } from './forecast.ts';
import { endOf, type Platform } from './platform.ts';
import type { RollGame } from './roll-game.ts';
import { AWAKE_PX, ROLL_SPEEDS } from './rules.ts';
import { type Clock, type SteerPlan, spellOut, tacticsFor } from './tactics.ts';

/** An unstable platform is best met at this distance from its end: just time enough for a fair jump. */
const UNSTABLE_ROOM_PX = { least: 40, most: 90 };

/** Plays as a player can: it looks at the course and gives one command a tick. It takes no jump without the margin. */
export class Autopilot {
  private plan: RollCommand[] = [];
  private held = NO_COMMAND;
  private plannedFrom: number | undefined;

  constructor(private readonly game: RollGame) {}

  nextCommand(): RollCommand {
    const summary = this.game.summary;
    const { ball, distance } = summary;
    if (ball.state === 'resting' && distance !== this.plannedFrom) {
      const objects = this.game.objectsBetween(ball.x, ball.x + AWAKE_PX);
      const [from, to, beyond] = objects.filter((object) => object.kind === 'platform');
      const steering = from && to && beyond && chooseSteering({ ball, from, to }, beyond, summary);
      this.plan = steering ? commandsOf(steering) : [];
      this.plannedFrom = distance;
    }
    this.held = this.plan.shift() ?? this.held;
    return this.held;
  }
}

/** The first fair jump that lands well placed for the next, or failing that the best placed. */
function chooseSteering(gap: Gap, beyond: Readonly<Platform>, clock: Clock): SteerPlan | undefined {
  let best: SteerPlan | undefined;
  let leastMissPx = Number.POSITIVE_INFINITY;
  for (const tactic of tacticsFor(gap)) {
    const steering = spellOut(tactic, gap, clock);
    const { steers, jumpStep } = steering;
    const steps = stepsToLand(gap, steers, jumpStep);
    if (steps === undefined) continue;

    const missPx = missOf(gap.ball.x + distanceOf(steers, steps), gap.to, beyond);
    if (missPx >= leastMissPx || !hasMargin(gap, steers.slice(0, steps), jumpStep)) continue;
    if (missPx <= 0) return steering;
    [best, leastMissPx] = [steering, missPx];
  }
  return best;
}

function distanceOf(steers: readonly Steer[], steps: number): number {
  const spelt = steers.slice(0, steps).reduce((sum, steer) => sum + ROLL_SPEEDS[steer], 0);
  return spelt + Math.max(steps - steers.length, 0) * ROLL_SPEEDS.left;
}

/** How far a landing is from where it should be; 0 or less if it is well placed. */
function missOf(x: number, platform: Readonly<Platform>, beyond: Readonly<Platform>): number {
  const roomPx = endOf(platform) - x;
  if (platform.isUnstable) return Math.max(UNSTABLE_ROOM_PX.least - roomPx, roomPx - UNSTABLE_ROOM_PX.most);
  return roomToWait(platform.velocity, beyond.x - endOf(platform), beyond.velocity) - roomPx;
}

function commandsOf({ steers, tickStarts, jumpStep }: SteerPlan): RollCommand[] {
  return tickStarts.map((step) => ({ steer: steers[step] as Steer, jumps: step === jumpStep }));
}
