import { cycleFrame } from '../frames.ts';
import type { Cell } from '../level.ts';
import { CELL_PX } from '../rules.ts';
import { NO_TRAITS, type Traits } from '../traits.ts';
import { type Contact, type Look, Mechanism, type MechanismHost, type MechanismView } from './mechanism.ts';
import type { Roster } from './roster.ts';
import type { Site } from './site.ts';

export type PortalPair = 'a' | 'b';

/** Coming exactly into its cell puts Ricky in its twin's. */
export class Portal extends Mechanism {
  /** Undefined in a grid that is still being drawn, where it leads nowhere. */
  readonly twin: Cell | undefined;

  constructor(
    home: Cell,
    readonly pair: PortalPair,
    { cellsLike }: Site,
  ) {
    super(home);
    const others = cellsLike(home).filter(({ column, row }) => column !== home.column || row !== home.row);
    this.twin = others.length === 1 ? others[0] : undefined;
  }

  override get partners(): readonly Cell[] {
    return this.twin ? [this.twin] : [];
  }

  traitsIn(): Traits {
    return NO_TRAITS;
  }

  react({ kind, hero }: Contact, host: MechanismHost): void {
    const { home, twin, pair } = this;
    if (kind !== 'arrived' || !twin) return;
    hero.x = twin.column * CELL_PX;
    hero.y = twin.row * CELL_PX;
    host.emit({ type: 'portal-passed', cell: home, to: twin, pair });
  }

  lookIn({ shownTicks }: MechanismView): Look {
    return { picture: `portal-${this.pair}-${cycleFrame(shownTicks, 7, 4)}` };
  }

  override addTo(roster: Roster): void {
    super.addTo(roster);
    roster.portals.push(this);
  }
}
