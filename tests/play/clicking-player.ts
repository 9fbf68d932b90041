import { indexOfCell, keyOfArrangement } from '../../app/game/changes.ts';
import { GameController } from '../../app/game/control/game-controller.ts';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { fingerTarget, mouseTarget, ordersFor } from '../../app/play/clicks/targets.ts';
import { nearestCell, offsetPxOf } from '../../app/solver/moves/positions.ts';
import { playRoute } from '../../app/solver/routes/play-route.ts';
import { FORBIDDEN } from '../../app/solver/search/filters.ts';
import { findRoute } from '../../app/solver/search/find-route.ts';
import { Solver } from '../../app/solver/solver.ts';
import { HeldControls } from '../../renderer/input/controls.ts';
import { Pilot } from '../../renderer/input/pilot.ts';
import { recordEvents } from '../support/boards.ts';

/** Where in a cell each hand may aim. A mouse can also choose a side. */
const AIMS = {
  mouse: [
    [10, 10],
    [2, 10],
    [18, 10],
    [10, 2],
    [10, 18],
  ],
  finger: [[10, 10]],
};
const TARGETS = { mouse: mouseTarget, finger: fingerTarget };

/** A puzzle as the window runs it, with no screen. */
export class Hands {
  controls = new HeldControls();
  refusals = [];
  isCareful = false;
  /** Whether time stood still at the last tick. */
  isHeld = false;

  constructor(level, seed = 1, assists = []) {
    this.game = new GameController({ levels: [level], seedFor: () => seed, assistsFor: () => assists });
    this.events = recordEvents(this.game);
    this.pilot = new Pilot(this.game, this.controls, {
      assists: () => assists,
      isCareful: () => this.isCareful,
      onRefusal: (way) => this.refusals.push(way),
    });
  }

  /** In cells, so that a fraction shows when he is not exactly in one. */
  get place() {
    return [this.game.stage.hero.x / 20, this.game.stage.hero.y / 20];
  }

  get changes() {
    return this.events.filter(({ type }) => type === 'changed').map(({ kind }) => kind.name);
  }

  ordersAt(x, y, hand = 'mouse') {
    const orders = this.pilot.planner.orders();
    return orders ? ordersFor(TARGETS[hand]({ x, y }), orders, this.game.stage) : [];
  }

  planAt(x, y, hand) {
    return this.pilot.planner.plan(this.ordersAt(x, y, hand));
  }

  /** A whole number is the middle of a cell. False if the click was refused. */
  click(column, row, hand) {
    return this.carryOut(this.planAt(column * 20 + 10, row * 20 + 10, hand));
  }

  carryOut(plan) {
    if (plan) this.pilot.follow(plan);
    this.isHeld = false;
    while (this.pilot.underWay && this.game.outcome === 'playing') this.wait(1);
    return plan !== undefined;
  }

  hold(way) {
    this.controls.press(way, way);
    this.pilot.tap(way);
    this.isHeld = false;
    return this;
  }

  letGo(way) {
    this.controls.release(way);
    return this;
  }

  tap(...ways) {
    for (const way of ways) this.hold(way).letGo(way);
    return this;
  }

  wait(ticks) {
    for (let tick = 0; tick < ticks && !this.isHeld && this.game.outcome === 'playing'; tick++) {
      const command = this.pilot.nextCommand();
      this.isHeld = command === undefined;
      if (command) this.game.step(command);
    }
    return this;
  }
}

/** He changes keys only in a cell, or perhaps straight after a push. The memory is the key that he must keep to. */
const cellByCell = (mayStepBack) => ({
  next(kept, { from, command, end, effects }) {
    if (kept !== 0 && command !== 0 && command !== kept) return FORBIDDEN;
    const isPush = effects.ownChanges.length > 0 && offsetPxOf(from.position) === 0;
    return (isPush && mayStepBack) || offsetPxOf(end) === 0 ? 0 : kept || command;
  },
});

/** The cells in which a winning route has him stand, with the key that took him there and how the level is by then. */
export function stopsOfAWin(level, goal, seed = 1) {
  const problem = new Solver(level).problem({ seed, goal });
  const game = problem.newGame();
  const stops = [];
  let way = null;
  const routeWith = (mayStepBack) => findRoute({ ...problem, filter: cellByCell(mayStepBack) }).route;
  const route = routeWith(false) ?? routeWith(true);
  if (!route) return undefined;
  for (const command of commandsOf(playRoute(problem, route))) {
    if (command !== 'none') way ??= command;
    game.step(command);
    const { hero, changes, doors } = game.stage;
    const door = game.outcome === 'won' && doors.find((each) => hero.touches(each));
    if (!way || !(door || (!game.isCarried && hero.x % 20 === 0 && hero.y % 20 === 0))) continue;
    stops.push({ cell: indexOfCell(door ? door.home : hero.cell), way, changes, isWin: Boolean(door) });
    way = null;
  }
  return stops;
}

/**
 * Plays as somebody who knows the solution, but not its timing. Each time he thinks for a while, and then clicks whatever
 * takes Ricky furthest along it. The result is the cells that he clicked, each with the ticks that it took.
 */
export function winByClicks(hands, stops, hand, thinkingTicks) {
  const clicks = [];
  for (let done = -1; hands.game.outcome === 'playing'; ) {
    hands.wait(thinkingTicks(clicks.length));
    const next = bestClick(hands, stops, done, hand);
    if (!next) break;
    hands.carryOut(next.plan);
    clicks.push({ cell: next.aim.map((px) => Math.floor(px / 20)), ticks: next.plan.commands.length });
    done = next.reached;
  }
  return clicks;
}

/** For a test of the window: the middles of these cells, clicked in turn, win the level. */
export function winningClicks(level) {
  return winByClicks(new Hands(level), stopsOfAWin(level, 'win'), 'finger', () => 0);
}

function bestClick(hands, stops, done, hand) {
  const orders = hands.pilot.planner.orders();
  const aims = [];
  for (let index = 0; index < 400; index++) {
    const cell = { column: index % 20, row: Math.floor(index / 20) };
    if (orders.at(cell).length === 0) continue;
    for (const [x, y] of AIMS[hand]) aims.push([cell.column * 20 + x, cell.row * 20 + y]);
  }
  const byEnd = new Map();
  for (const aim of aims) {
    const [order] = hands.ordersAt(...aim, hand);
    const end = indexOfCell(nearestCell(order.end.position));
    if (!byEnd.has(end)) byEnd.set(end, new Map());
    if (!byEnd.get(end).has(order)) byEnd.get(end).set(order, aim);
  }

  const plans = new Map();
  const { arrangements } = hands.pilot.planner.model.moves;
  const { changes: now } = hands.game.stage;
  // One click makes one move, so there is no need to look far past the next change.
  const keys = new Set([keyOfArrangement(now)]);
  let last = done + 1;
  while (last < stops.length - 1 && keys.add(keyOfArrangement(stops[last].changes)).size < 3) last++;
  for (let reached = last; reached > done; reached--) {
    const { cell, changes, isWin } = stops[reached];
    for (const [order, aim] of byEnd.get(cell) ?? []) {
      if (order.end.arrangement !== arrangements.of(changes)) continue;
      if (!plans.has(order)) plans.set(order, hands.planAt(...aim, hand));
      const end = plans.get(order)?.end;
      const hasItems = end?.changes.keys === changes.keys && (end.changes.gems & changes.gems) === changes.gems;
      if (hasItems && keyOfArrangement(end.changes) === keyOfArrangement(changes) && (end.outcome === 'won') === isWin)
        return { plan: plans.get(order), aim, reached };
    }
  }
  return undefined;
}
