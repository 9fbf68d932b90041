import { GameController } from '../app/game/control/game-controller.ts';
import type { Level } from '../app/game/level.ts';
import type { Order } from '../app/play/clicks/orders.ts';
import { Planner } from '../app/play/clicks/planner.ts';
import { Scout } from '../app/play/clicks/scout.ts';
import { shippedLevels } from '../scripts/shipped-levels.ts';
import { limitRow, median, type Row, sized } from './row.ts';
import { clickLagFrames } from './window/input-lag.ts';

const CLICKS_A_LEVEL = sized(20, 2);
const FRAME_MS = 16;

export async function clickRows(): Promise<Row[]> {
  const times = shippedLevels('lost-star')
    .flatMap(({ level }) => planningTimesMs(level))
    .sort((a, b) => a - b);
  return [
    limitRow('Click to Ricky moving, slowest', 'frames', await clickLagFrames(), { atMost: 2 }),
    limitRow('Planning a click, median', 'ms', median(times), { atMost: FRAME_MS }),
    limitRow('Planning a click, 99th percentile', 'ms', times[Math.floor(times.length * 0.99)] ?? Number.NaN, {
      atMost: FRAME_MS,
    }),
  ];
}

/** Wanders through the level by walks and moves in turn. Each is processor time, and includes finding out what can be clicked. */
function planningTimesMs(level: Level): number[] {
  const game = GameController.forLevel(level);
  const planner = new Planner(game, new Scout(game, () => []));
  const times: number[] = [];
  while (times.length < CLICKS_A_LEVEL) {
    const before = process.cpuUsage();
    const orders = planner.orders();
    if (!orders) break;
    const isMove = times.length % 2 === 1 && orders.moves.length > 0;
    const choices = isMove ? orders.moves : orders.area.flatMap((cell) => orders.at(cell));
    const plan = planner.plan([choices[(times.length * 7919 + choices.length - 1) % choices.length] as Order]);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    for (const command of plan?.commands ?? []) game.step(command);
  }
  return times;
}
