import { type Cell, isSameCell } from '../../game/level.ts';
import { type TextId, t } from '../../text/catalogue.ts';
import { entersBridge, isPlain, leavesBridge, type Step } from '../clicks/cell-graph.ts';
import type { Order } from '../clicks/orders.ts';

/** What an order tells him to do. It says nothing of what will follow from that. */
export function wordsOfOrder({ steps, isDecision }: Order): string {
  const step = steps.at(-1);
  if (!step) return t('order.walk');
  if (isDecision && step.changes.length === 0 && !step.isWin && entersBridge(step))
    return t('order.onto-bridge', { way: step.way });
  const words = t(verbOf(step), { way: step.way });
  return isDecision && step.changes.length === 0 && !step.isWin ? `${words} ${t('order.one-way')}` : words;
}

function verbOf(step: Step): TextId {
  const [change] = step.changes;
  const isDirect = change && (isSameCell(change.cell, step.toward) || leavesBridge(step));
  if (isDirect && change.kind.order) return change.kind.order;
  if (step.isWin) return 'order.door';
  if (isPlain(step)) return 'order.step';
  const next: Cell = step.checkpoints[2]?.cell ?? step.toward;
  const [across, down] = [Math.abs(next.column - step.toward.column), next.row - step.toward.row];
  if (across + Math.abs(down) > 1 || down < 0) return 'order.portal';
  return across === 1 ? 'order.ride' : 'order.drop';
}
