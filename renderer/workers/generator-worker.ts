import type { PuzzleCode } from '../../app/generator/calendar.ts';
import { generateLevel } from '../../app/generator/generate.ts';

addEventListener('message', ({ data: { seed, difficulty } }: MessageEvent<PuzzleCode>) => {
  postMessage(generateLevel(seed, difficulty).level);
});
