import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Autopilot } from '../app/arcade/roll/autopilot.ts';
import type { RollCommand } from '../app/arcade/roll/command.ts';
import { PlainTrack } from '../app/arcade/roll/plain-track.ts';
import { RollGame } from '../app/arcade/roll/roll-game.ts';
import { VIEW } from '../app/arcade/roll/rules.ts';
import { auditRun } from './roll-audit.ts';
import { limitRow, type Row, ratioRow, sized } from './row.ts';

const FAIRNESS = { seeds: sized(100, 2), platforms: 200 };
const [FEW, MANY] = [1000, 1_000_000];
const ROUNDS = 30;
const TICKS_A_ROUND = { ordered: 2000, plain: 3 };
const LONG_RUN = { from: 2000, to: sized(20_000, 2500) };

export function rollRows(): Row[] {
  return [fairnessRow(), memoryRow(), ...costRows()];
}

function fairnessRow(): Row {
  const { seeds, platforms } = FAIRNESS;
  const audits = Array.from({ length: seeds }, (_, index) => auditRun(index + 1, platforms));
  const passed = audits.filter(({ distance, tightJumps }) => distance >= platforms && tightJumps === 0).length;
  return limitRow(`Roll: ${platforms} platforms with a margin on every jump`, 'seeds', passed, { atLeast: seeds });
}

/** Both batch sizes begin with the same course, so one recording plays on either. */
function costRows(): Row[] {
  const recorded = new RollGame(1, { batchSize: FEW });
  const pilot = new Autopilot(recorded);
  const commands = Array.from({ length: ROUNDS * TICKS_A_ROUND.ordered }, () => {
    const command = pilot.nextCommand();
    recorded.tick(command);
    return command;
  });

  const [few, many] = [new RollGame(1, { batchSize: FEW }), new RollGame(1, { batchSize: MANY })];
  const { ordered, plain } = TICKS_A_ROUND;
  const growth = timeInTurn([many, ordered], [few, ordered], commands);
  const plainFew = new RollGame(1, { batchSize: FEW, track: PlainTrack });
  const plainMany = new RollGame(1, { batchSize: MANY, track: PlainTrack });
  const scans = timeInTurn([plainMany, plain], [plainFew, plain * 100], commands);
  const saving = scans.map(([scan], round): [number, number] => [scan, growth[round]?.[0] ?? Number.NaN]);
  return [
    ratioRow('Roll: a tick and the view at 1,000,000 platforms, against 1,000', 'µs', growth, { atMost: 1.5 }),
    ratioRow('Roll: the same by a plain scan, which does grow', 'µs', scans, { atLeast: 100 }),
    ratioRow('Roll: the scan against the search, at 1,000,000', 'µs', saving, { atLeast: 100 }),
  ];
}

type Timed = readonly [game: RollGame, ticksARound: number];

function timeInTurn(one: Timed, other: Timed, commands: readonly RollCommand[]): [number, number][] {
  const microsecondsATick = ([game, ticks]: Timed): number => {
    const next = commands.slice(game.summary.ticks, game.summary.ticks + ticks);
    let seen = 0;
    const startMs = performance.now();
    for (const command of next) {
      game.tick(command);
      const { x } = game.summary.ball;
      seen += game.objectsBetween(x, x + VIEW.width).length;
    }
    const elapsedMs = performance.now() - startMs;
    if (game.isOver || seen < ticks) throw new Error('The ball fell, so these ticks did no work.');
    return (elapsedMs * 1000) / ticks;
  };
  return Array.from({ length: ROUNDS }, () => [microsecondsATick(one), microsecondsATick(other)]);
}

function memoryRow(): Row {
  setFlagsFromString('--expose-gc');
  const collectGarbage: () => void = runInNewContext('gc');
  const game = new RollGame(1);
  const pilot = new Autopilot(game);
  const heapAt = (distance: number): number => {
    while (game.summary.distance < distance) {
      if (game.isOver) throw new Error(`The autopilot fell after platform ${game.summary.distance}.`);
      game.tick(pilot.nextCommand());
    }
    collectGarbage();
    return process.memoryUsage().heapUsed / 1024;
  };
  const before = heapAt(LONG_RUN.from);
  // Keeping every platform would add some 3,000 kB.
  return limitRow(
    `Roll: heap growth from platform ${LONG_RUN.from} to ${LONG_RUN.to}`,
    'kB',
    heapAt(LONG_RUN.to) - before,
    {
      atMost: 200,
    },
  );
}
