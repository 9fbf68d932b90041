import type { Element } from '../../game/elements/element.ts';
import { Hero } from '../../game/elements/hero.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { Stage } from '../../game/stage.ts';
import { NOWHERE, PLACE_COUNT, placeAt } from './places.ts';

type Kind = 'keys' | 'gems' | 'pickups' | 'doors' | 'hazards';

/** What Ricky touches at some place, each as indices in reading order. Hazards are spikes and shooters' bodies. */
export interface Touch extends Readonly<Record<Kind, readonly number[]>> {
  readonly id: number;
}

export const NO_TOUCH: Touch = { id: 0, keys: [], gems: [], pickups: [], doors: [], hazards: [] };

/** What lies where. Places at which he touches the same things have the same object. */
export class Touches {
  private readonly all: Touch[] = [NO_TOUCH];
  private readonly ids = new Int16Array(PLACE_COUNT);
  private readonly hero = new Hero({ column: 0, row: 0 });

  constructor({ keys, gems, pickups, doors, enemies }: Stage) {
    const hazards = enemies.filter(({ isFixture, deadly }) => isFixture && deadly);
    for (const [kind, elements] of Object.entries({ keys, gems, pickups, doors, hazards })) {
      for (const [index, element] of elements.entries()) this.add(kind as Kind, index, element);
    }
  }

  at(place: number): Touch {
    return this.all[this.ids[place] as number] as Touch;
  }

  isHazard(place: number): boolean {
    return this.at(place).hazards.length > 0;
  }

  private add(kind: Kind, index: number, element: Element): void {
    const { hero, ids, all } = this;
    const widened = new Map<Touch, number>();
    const check = (x: number, y: number): void => {
      const place = placeAt(x, y);
      hero.x = x;
      hero.y = y;
      if (place === NOWHERE || !hero.touches(element)) return;
      const touch = this.at(place);
      const id = widened.get(touch) ?? all.push({ ...touch, id: all.length, [kind]: [...touch[kind], index] }) - 1;
      widened.set(touch, id);
      ids[place] = id;
    };
    // Boxes stay inside their cells, so he touches one only from its own row or column.
    for (let offsetPx = 1 - CELL_PX; offsetPx < CELL_PX; offsetPx++) {
      check(element.x + offsetPx, element.y);
      if (offsetPx !== 0) check(element.x, element.y + offsetPx);
    }
  }
}
