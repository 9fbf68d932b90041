import { expect, test } from 'vitest';
import { robotIn } from '../../app/game/bodies.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { playMoves } from '../../app/game/control/play-moves.ts';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { fixtureText, moves } from '../support/boards.ts';

const RUNS = [2, 3].flatMap((rules) =>
  fixtureText(`rules-${rules}/runs.jsonl`)
    .trim()
    .split('\n')
    .map((line, index) => ({ name: `run ${index + 1}`, ...JSON.parse(line), rules })),
);

test.each(RUNS)('under rules $rules, $name ends as it is known to', ({ name, rules, grid, moves: text, ...known }) => {
  const { level } = parseLevel(`${grid.join('\n')}\n\nrules: ${rules}\n`);
  expect(level.grid).toEqual(grid);
  const { outcome, stage } = playMoves(GameController.forLevel(level), moves(text));
  const { x, y, hasKey } = stage.hero;
  const robot = stage.terrain.hasRobot ? (robotIn(stage.changes) ?? null) : undefined;
  expect({ outcome, ticks: stage.ticks, x, y, hasKey, gems: stage.gemsHeld, robot }).toEqual(known);
});
