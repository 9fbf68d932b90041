import type { Element } from '../../game/elements/element.ts';
import { Hero } from '../../game/elements/hero.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { Stage } from '../../game/stage.ts';
import { OFF_BOARD, POSITION_COUNT, type Position, positionAt } from './positions.ts';

type Kind = 'keys' | 'gems' | 'pickups' | 'doors' | 'hazards';

/** What Ricky touches at some position, each as indices in reading order. Hazards are spikes and shooters' bodies. */
export interface Touch extends Readonly<Record<Kind, readonly number[]>> {
  readonly id: number;
}

export const NO_TOUCH: Touch = { id: 0, keys: [], gems: [], pickups: [], doors: [], hazards: [] };

/** What he touches at each position. Positions at which he touches the same things share one object. */
export class Touches {
  private readonly all: Touch[] = [NO_TOUCH];
  private readonly ids = new Int16Array(POSITION_COUNT);
  private readonly doorless = new Map<Touch, Touch>();
  private readonly hero = new Hero({ column: 0, row: 0 });

  constructor({ keys, gems, pickups, doors, enemies, terrain }: Stage) {
    const hazards = enemies.filter(({ isFixture, deadly }) => isFixture && deadly);
    for (const [kind, elements] of Object.entries({ keys, gems, pickups, doors, hazards })) {
      for (const [index, element] of elements.entries())
        this.add(kind as Kind, index, element, kind === 'doors' && terrain.hasRobot);
    }
  }

  at(position: Position): Touch {
    return this.all[this.ids[position] as number] as Touch;
  }

  isHazard(position: Position): boolean {
    return this.at(position).hazards.length > 0;
  }

  /** The same, with no door. */
  withoutDoors(touch: Touch): Touch {
    const doorless = this.doorless.get(touch) ?? { ...touch, doors: [] };
    this.doorless.set(touch, doorless);
    return doorless;
  }

  /** `isByCell` gives each cell a touch of its own, and so a junction, where the result depends on which cell he is in. */
  private add(kind: Kind, index: number, element: Element, isByCell: boolean): void {
    const { hero, ids, all } = this;
    const widened = new Map<number, number>();
    const check = (x: number, y: number): void => {
      const position = positionAt(x, y);
      hero.x = x;
      hero.y = y;
      if (position === OFF_BOARD || !hero.touches(element)) return;
      const touch = this.at(position);
      const key = 2 * touch.id + Number(isByCell && hero.cell.row === element.home.row);
      const id = widened.get(key) ?? all.push({ ...touch, id: all.length, [kind]: [...touch[kind], index] }) - 1;
      widened.set(key, id);
      ids[position] = id;
    };
    // Boxes stay inside their cells, so he touches one only from its own row or column.
    for (let offsetPx = 1 - CELL_PX; offsetPx < CELL_PX; offsetPx++) {
      check(element.x + offsetPx, element.y);
      if (offsetPx !== 0) check(element.x, element.y + offsetPx);
    }
  }
}
