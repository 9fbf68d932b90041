import { bitAt, type Switches } from '../changes.ts';
import type { ChangeKind } from '../events.ts';
import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { FIRM, FRAGILE, NO_TRAITS, type Traits } from '../traits.ts';
import { type Contact, type Look, Mechanism, type MechanismHost, type MechanismView } from './mechanism.ts';
import type { Site } from './site.ts';

export const BRIDGE_FELL: ChangeKind = {
  name: 'bridge-fell',
  sound: 'bridge-fall',
  hint: 'step.bridge',
  blame: 'loss.bridge',
  order: 'order.bridge',
  news: 'news.bridge',
};

/** One cell of a bridge, which falls once he has been on it and left. Neighbours in a row stand and fall as one. */
export class Bridge extends Mechanism {
  /** The whole bridge, from the left. */
  private readonly span: readonly Cell[];
  private readonly bit: bigint;

  constructor(home: Cell, { cellsLike }: Site) {
    super(home);
    const spans: Cell[][] = [];
    for (const cell of cellsLike(home)) {
      const last = spans.at(-1)?.at(-1);
      if (last?.row === cell.row && last.column === cell.column - 1) spans.at(-1)?.push(cell);
      else spans.push([cell]);
    }
    const index = spans.findIndex((span) => span.some(({ column, row }) => column === home.column && row === home.row));
    this.span = spans[index] ?? [];
    this.bit = bitAt(index);
  }

  override get partners(): readonly Cell[] {
    return this.span;
  }

  traitsIn(switches: Switches): Traits {
    return this.hasFallen(switches) ? NO_TRAITS : FIRM | FRAGILE;
  }

  react({ kind, hero, from }: Contact, host: MechanismHost): void {
    const { home } = this;
    if (!host.terrain.has(home.column, home.row, FIRM)) return;
    if (kind === 'stepped-on' && !this.isUnder(from)) host.emit({ type: 'bridge-stepped-on', cell: home });
    if (kind === 'stepped-off' && !this.isUnder(hero.cell)) {
      host.setSwitches({ bridges: host.switches.bridges | this.bit }, BRIDGE_FELL, home);
      host.emit({ type: 'planks-fell', cells: this.span });
    }
  }

  /** It trembles while he is on it. */
  lookIn({ switches, hero, shownTicks }: MechanismView): Look | undefined {
    if (this.hasFallen(switches)) return undefined;
    const downPx = this.isUnder(hero.cell) ? cycleFrame(shownTicks + 4 * this.home.column, 4, 2) - 1 : 0;
    return { picture: 'bridge-single', downPx };
  }

  private hasFallen({ bridges }: Switches): boolean {
    return (bridges & this.bit) !== 0n;
  }

  private isUnder({ column, row }: Cell): boolean {
    return row + 1 === this.home.row && this.span.some((cell) => cell.column === column);
  }
}
