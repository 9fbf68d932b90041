import { execFile } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { MatchShare } from './proximity-games.ts';
import { limitRow, type Row, sized } from './row.ts';

const GAMES = sized(200, 4);
const PLAYER = fileURLToPath(new URL('./proximity-games.ts', import.meta.url));

/** A game's seed and colours follow from its number, so the result is the same on any number of cores. */
async function match(stronger: string, weaker: string): Promise<{ percent: number; thinkingMs: number[] }> {
  const cores = Math.min(availableParallelism(), GAMES);
  const games = Array.from({ length: GAMES }, (_, game) => game);
  const shares = await Promise.all(
    games.slice(0, cores).map(async (core): Promise<MatchShare> => {
      const own = games.filter((game) => game % cores === core).map(String);
      const words = [...process.execArgv, PLAYER, stronger, weaker, ...own];
      return JSON.parse((await promisify(execFile)(process.execPath, words)).stdout);
    }),
  );
  const wins = shares.reduce((sum, share) => sum + share.wins, 0);
  return { percent: (100 * wins) / GAMES, thinkingMs: shares.flatMap((share) => share.thinkingMs) };
}

export async function proximityRows(): Promise<Row[]> {
  const [medium, hard] = [await match('medium', 'easy'), await match('hard', 'medium')];
  // Only the early moves spend the whole budget: later ones search every line for less.
  const longMs = hard.thinkingMs.sort((a, b) => a - b)[Math.floor(hard.thinkingMs.length * 0.95)];
  return [
    limitRow(`Proximity: medium beats easy, of ${GAMES} games`, '%', medium.percent, { atLeast: 95 }),
    limitRow(`Proximity: hard beats medium, of ${GAMES} games`, '%', hard.percent, { atLeast: 97 }),
    limitRow("Proximity: hard's move, 95th percentile", 'ms', longMs ?? Number.NaN, { atMost: 100 }),
  ];
}
