import type { VNode } from 'preact';
import type { Stage } from '../../app/game/stage.ts';
import type { Order } from '../../app/play/clicks/orders.ts';
import { wordsOfOrder } from '../../app/play/reading/order-words.ts';
import { inventoryOf, placeOf, type Run, wordsOfRun } from '../../app/play/reading/thing-words.ts';
import { t } from '../../app/text/catalogue.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import type { PuzzleControls } from './puzzle-controls.ts';

/** The things on the board and where they are, and the moves that he can make. A thing takes the cursor, and a move is made. */
export function BoardList({ controls, stage }: { controls: PuzzleControls; stage: Stage }): VNode {
  const close = (): void => {
    controls.isListOpen.value = false;
  };
  const { cell } = stage.hero;
  const { things, floors } = inventoryOf(stage);
  const itemOf = (run: Run): MenuItem => ({ label: wordsOfRun(run), run: () => controls.lookAt(run.from) });
  return (
    <Dialog title={t('read.list')} class="board-list" onBack={close}>
      <div class="scrolls">
        <Part
          title={t('read.things')}
          items={[{ label: t('thing.ricky'), from: cell, to: cell }, ...things].map(itemOf)}
        />
        <Part title={t('read.moves')} items={movesOf(controls)} />
        <Part title={t('read.floors')} items={floors.map(itemOf)} />
      </div>
      <Menu items={[{ label: t('common.back'), run: close }]} />
    </Dialog>
  );
}

function Part({ title, items }: { title: string; items: readonly MenuItem[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <Menu items={items} />
    </section>
  );
}

/** A push and the same push with a step back read alike, and so make one item. */
function movesOf(controls: PuzzleControls): MenuItem[] {
  const byLabel = new Map<string, Order[]>();
  for (const order of controls.pilot.planner.orders()?.moves ?? []) {
    const [step] = order.steps;
    if (!step || !order.isDecision) continue;
    const label = t('read.move-at', { place: placeOf(step.toward), order: wordsOfOrder(order) });
    byLabel.set(label, [...(byLabel.get(label) ?? []), order]);
  }
  return [...byLabel].map(([label, orders]) => ({ label, run: () => controls.send(orders) }));
}
