import type { Cell } from '../game/level.ts';
import { holdsKey, type Layout, spotOf } from './layout.ts';
import { NEVER } from './limits.ts';
import { START_SPOT } from './move-table.ts';

export function hasReachedKey(reached: Uint8Array): boolean {
  return reached.some((isReached, node) => isReached === 1 && holdsKey(node));
}

/** Of the places where he got to stand, the one nearest to winning. `reached` is by node. */
export function stoppingPlace(layout: Layout, reached: Uint8Array): Cell {
  const { moves, stage } = layout;
  const hasKey = hasReachedKey(reached);
  const candidates = layout.nodesWhere((node) => reached[node] === 1 && holdsKey(node) === hasKey);
  const footholds = candidates.filter((node) => !moves.isFalling(spotOf(node)));
  const nodes = footholds.length > 0 ? footholds : candidates;

  const wins = layout.nodesWhere((node) => layout.isWin(node));
  const keys = layout.nodesWhere((node) => holdsKey(node) && layout.hasKeyAt(spotOf(node)));
  // Along the way that he would go without moving enemies; failing that, without any; failing that, as the crow flies.
  const ways = [layout.ticksTo(wins, 'slow', true), layout.ticksTo(hasKey ? wins : keys, 'slow', false)];
  const way = ways.find((ticks) => nodes.some((node) => ticks[node] !== NEVER));
  const distance = (node: number): number => {
    if (way) return way[node] as number;
    const { x, y } = moves.heroAt(spotOf(node));
    return Math.min(...(hasKey ? stage.doors : stage.keys).map((goal) => (goal.x - x) ** 2 + (goal.y - y) ** 2));
  };

  const distances = nodes.map(distance);
  const nearest = nodes[distances.indexOf(distances.reduce((a, b) => Math.min(a, b), Number.POSITIVE_INFINITY))];
  return moves.nearestCell(nearest === undefined ? START_SPOT : spotOf(nearest));
}
