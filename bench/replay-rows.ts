import { makeReplay, parseReplay } from '../app/game/formats/replay-text.ts';
import { Recorder } from '../app/game/replay/recorder.ts';
import { STARTING_LIVES, TICKS_PER_SECOND } from '../app/game/rules.ts';
import { humanRoute } from '../app/solver/human-route.ts';
import { shippedLevels } from '../scripts/shipped-levels.ts';
import { type Row, ratioRow } from './row.ts';

const RUNS = 15;

/** Reading and verifying a recorded win of the whole campaign, against the time that it takes to play. */
export function replayRows(): Row[] {
  const legs = shippedLevels().map((entry) => ({ ...entry, seed: 1, moves: humanRoute(entry.level, 1) ?? [] }));
  const replay = new Recorder(legs, STARTING_LIVES, () => 1, legs).toReplay();
  const text = makeReplay(replay);
  const pairs = Array.from({ length: RUNS }, (): [number, number] => {
    const startMs = performance.now();
    const parsed = parseReplay(text);
    const seconds = (performance.now() - startMs) / 1000;
    if ('problem' in parsed) throw new Error(parsed.problem.message);
    return [replay.result.ticks / seconds, TICKS_PER_SECOND];
  });
  return [ratioRow('Verifying a replay, against real time', 'ticks/s', pairs, { atLeast: 5000 })];
}
