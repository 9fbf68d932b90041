import type { PuzzleCode } from '../../app/generator/calendar.ts';
import { generateLevel, generateLevelWith } from '../../app/generator/generate.ts';

addEventListener('message', ({ data: { seed, difficulty, idea } }: MessageEvent<PuzzleCode>) => {
  const onAttempt = (attempt: number): void => postMessage(attempt);
  const made = idea
    ? generateLevelWith([idea], seed, difficulty, onAttempt)
    : generateLevel(seed, difficulty, onAttempt);
  postMessage(made?.level ?? null);
});
