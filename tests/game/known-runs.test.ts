import { expect, test } from 'vitest';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { fixtureText, moves } from '../support/boards.ts';

const RUNS = fixtureText('rules-2/runs.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.each(RUNS)('$name ends as it is known to', ({ name, grid, moves: text, ...known }) => {
  const { level } = parseLevel(`${grid.join('\n')}\n\nrules: 2\n`);
  expect(level.grid).toEqual(grid);
  const { outcome, stage } = playMoves(GameController.forLevel(level), moves(text));
  const { x, y, hasKey } = stage.hero;
  expect({ outcome, ticks: stage.ticks, x, y, hasKey, gems: stage.gemsHeld }).toEqual(known);
});
