import { indexOfCell } from '../../app/game/changes.ts';
import { OPPOSITE } from '../../app/game/command.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { adviceFor } from '../../app/play/advice.ts';

const WAYS = ['left', 'right', 'up', 'down'];
const isSame = (one, other) => indexOfCell(one) === indexOfCell(other);

/**
 * Does just what each hint says, by the nearest way and whatever else that way sets off, and asks again. It knows nothing
 * of the solver. Moving enemies cannot hurt it, since a step says nothing about timing.
 */
export function followHints(level, goal = 'win') {
  const game = new GameController({ levels: [level], seedFor: () => 1, assistsFor: () => ['harmless'] });
  const said = [];

  /** Holds the key for one cell and lets him come to rest. Returns the ticks. */
  const move = (way) => {
    const { hero } = game.stage;
    const start = game.stage.ticks;
    do game.step(way);
    while (
      game.outcome === 'playing' &&
      (hero.x % 20) + (hero.y % 20) >= hero.stepsPerTick &&
      game.stage.ticks < start + 20
    );
    while (game.outcome === 'playing' && game.isCarried && game.stage.ticks < start + 2000) game.step('none');
    return game.stage.ticks - start;
  };

  const lean = (way) => {
    const { changes, ticks } = game.stage;
    while (game.outcome === 'playing' && game.stage.changes === changes && game.stage.ticks < ticks + 20)
      game.step(way);
  };

  const nearestWayTo = (cell) => {
    const [seen, byTicks] = [new Set(), [[[game.snapshot(), []]]]];
    for (const [ticks, moments = []] of byTicks.entries()) {
      for (const [moment, ways] of moments) {
        game.restore(moment);
        const name = `${indexOfCell(game.stage.hero.cell)} ${Object.values(moment.changes)}`;
        if (game.outcome !== 'playing' || seen.has(name)) continue;
        if (isSame(game.stage.hero.cell, cell)) return ways;
        seen.add(name);
        for (const way of WAYS) {
          game.restore(moment);
          const later = ticks + move(way);
          byTicks[later] = [...(byTicks[later] ?? []), [game.snapshot(), [...ways, way]]];
        }
      }
    }
    throw new Error(`The marked cell cannot be reached, after: ${said.join(', ')}`);
  };

  /** An enemy may be on top of him, so he waits for it to pass before he asks. */
  const ask = () => {
    for (let tries = 0; tries < 40; tries++) {
      const advice = adviceFor({ level, seed: 1, moves: [] }, game.snapshot(), goal);
      if (advice.kind === 'way') return advice.next;
      for (let tick = 0; tick < 20; tick++) game.step('none');
    }
    throw new Error(`No win is left, after: ${said.join(', ')}`);
  };

  move('none');
  while (game.outcome === 'playing' && said.length < 200) {
    const { words, from, way, turnsBack } = ask();
    said.push(`${words} ${from.column},${from.row} ${way}`);
    const now = game.snapshot();
    const ways = nearestWayTo(from);
    game.restore(now);
    for (const each of ways) move(each);
    if (turnsBack) lean(way);
    move(turnsBack ? OPPOSITE[way] : (way ?? 'none'));
  }
  return { game, said };
}
