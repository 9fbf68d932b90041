import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { GameController } from '../app/game/control/game-controller.ts';
import { playMoves } from '../app/game/control/play-moves.ts';
import { makeMoves } from '../app/game/formats/moves.ts';
import { humanRoute } from '../app/solver/human-route.ts';
import { readLevels } from '../app/storage/level-files.ts';

const SEED = 1;

interface Win {
  readonly seed: number;
  readonly moves: string;
  readonly ticks: number;
  readonly score: number;
}

const wins: Record<string, Win> = {};
for await (const { file, level } of readLevels(fileURLToPath(new URL('../levels', import.meta.url)))) {
  const moves = level && humanRoute(level, SEED);
  if (!moves) throw new Error(`${file} has no win to record. "ricky check" says why.`);
  const { stage, score } = playMoves(GameController.forLevel(level, SEED), moves);
  wins[basename(file)] = { seed: SEED, moves: makeMoves(moves), ticks: stage.ticks, score };
}
writeFileSync(new URL('../tests/fixtures/campaign-wins.json', import.meta.url), `${JSON.stringify(wins, null, 2)}\n`);
