// Plays a share of one match, in a process of its own, and prints a `MatchShare`.
import { proximity, proximitySetup } from '../app/arcade/proximity/proximity.ts';
import { playOut } from '../app/arcade/tabletop/play-out.ts';
import { headless } from '../app/arcade/tabletop/players.ts';

export interface MatchShare {
  readonly wins: number;
  /** For each of the stronger level's moves. Processor time, which a busy machine does not stretch. */
  readonly thinkingMs: readonly number[];
}

const [stronger = '', weaker = '', ...games] = process.argv.slice(2);
const thinkingMs: number[] = [];
let wins = 0;

for (const game of games.map(Number)) {
  // Each deal is played twice, with the colours swapped.
  const [seat, seed] = [game % 2, 1 + Math.floor(game / 2)];
  const setup = seat === 0 ? proximitySetup(stronger, weaker, seed) : proximitySetup(weaker, stronger, seed);
  const { result } = await playOut(proximity, setup, {
    ...headless(proximity.strategy),
    async think(level, view) {
      const before = process.cpuUsage();
      const move = proximity.strategy.choose(level, view);
      const { user, system } = process.cpuUsage(before);
      if (level === stronger) thinkingMs.push((user + system) / 1000);
      return move;
    },
  });
  if (result?.winner === seat) wins++;
}
console.log(JSON.stringify({ wins, thinkingMs } satisfies MatchShare));
