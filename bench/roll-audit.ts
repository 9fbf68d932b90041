import { Autopilot } from '../app/arcade/roll/autopilot.ts';
import { type Ball, copyBall, isAtBottom, moveBall, settleBall } from '../app/arcade/roll/ball.ts';
import type { RollCommand, Steer } from '../app/arcade/roll/command.ts';
import { copyPlatform, endOf, movePlatform, type Platform } from '../app/arcade/roll/platform.ts';
import { RollGame } from '../app/arcade/roll/roll-game.ts';
import { MARGIN_STEPS, VIEW } from '../app/arcade/roll/rules.ts';

/** What a real game did from one landing to the next. */
interface Hop {
  readonly ball: Ball;
  readonly platforms: readonly Platform[];
  readonly steers: Steer[];
  jumpStep: number;
}

export interface Audit {
  /** The last platform landed on. */
  readonly distance: number;
  /** Jumps that would have missed if begun early or late within the margin. */
  readonly tightJumps: number;
}

type Pilot = (game: RollGame) => { nextCommand(): RollCommand };

/** Lets a pilot play, and takes nothing on trust: every jump that it makes is made again, early and late. */
export function auditRun(seed: number, platforms: number, pilotOf: Pilot = (game) => new Autopilot(game)): Audit {
  const game = new RollGame(seed);
  const pilot = pilotOf(game);
  let [hop, tightJumps] = [startHop(game), 0];
  let command: RollCommand;
  game.subscribe({
    update(_, events) {
      hop.steers.push(command.steer);
      for (const event of events) {
        if (event.type === 'jumped') hop.jumpStep = hop.steers.length - 1;
        if (event.type !== 'landed') continue;
        const shifts = Array.from({ length: 2 * MARGIN_STEPS + 1 }, (_, index) => index - MARGIN_STEPS);
        if (shifts.some((shift) => landingOf(hop, shift) !== event.platform.number)) tightJumps++;
        hop = startHop(game);
      }
    },
  });
  while (!game.isOver && game.summary.distance < platforms) {
    command = pilot.nextCommand();
    game.tick(command);
  }
  return { distance: game.summary.distance, tightJumps };
}

function startHop(game: RollGame): Hop {
  const { ball } = game.summary;
  const platforms = game.objectsBetween(ball.x, ball.x + VIEW.width).filter((object) => object.kind === 'platform');
  return { ball, platforms: platforms.map(copyPlatform), steers: [], jumpStep: Number.NaN };
}

/** The same keys at the same steps but for the jump, the last of them held until the ball is down. */
function landingOf(hop: Hop, shift: number): number | undefined {
  const ball = copyBall(hop.ball);
  const platforms = hop.platforms.map(copyPlatform);
  for (let step = 0; !isAtBottom(ball); step++) {
    const platform = platforms.find((each) => ball.x < endOf(each));
    if (!platform) return undefined;
    moveBall(ball, hop.steers[Math.min(step, hop.steers.length - 1)] as Steer);
    for (const each of platforms) movePlatform(each);
    const contact = settleBall(ball, platform, step === hop.jumpStep + shift);
    if (contact === 'landed') return platform.number;
    if (contact === 'rolled-off') return undefined;
  }
  return undefined;
}
