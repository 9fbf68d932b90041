import type { Switches } from '../changes.ts';
import type { ChangeKind, GameEvent } from '../events.ts';
import type { Cell } from '../level.ts';
import type { Terrain } from '../terrain.ts';
import { NO_TRAITS, type Traits } from '../traits.ts';
import type { Hero } from './hero.ts';
import type { Roster } from './roster.ts';
import { Static } from './static.ts';

export type ContactKind =
  /** He is exactly in its cell. */
  | 'arrived'
  /** Its cell has become the one nearest to him. */
  | 'entered'
  /** The cell above it has become, or has stopped being, the one nearest to him. */
  | 'stepped-on'
  | 'stepped-off'
  | 'robot-entered'
  /** Nothing is moving any more. Only a mechanism with the `SENSOR` trait is told. */
  | 'at-rest';

export interface Contact {
  readonly kind: ContactKind;
  /** A mechanism may move him. It is shown no more of him, since the solver's state holds no more. */
  readonly hero: Pick<Hero, 'x' | 'y' | 'cell'>;
  /** The cell that he, or the robot, has come from. */
  readonly from: Cell;
}

/** What a mechanism may use as it reacts. */
export interface MechanismHost {
  readonly terrain: Pick<Terrain, 'has'>;
  readonly switches: Switches;
  emit(event: GameEvent): void;
  /** Makes a change that counts, and smashes whatever a cell then shuts on. */
  setSwitches(switches: Partial<Switches>, kind: ChangeKind, cell: Cell): void;
}

/** What a mechanism's picture may depend on. */
export interface MechanismView {
  readonly switches: Switches;
  readonly hero: Readonly<Hero>;
  readonly isHeroStuck: boolean;
  /** The screen's clock, which runs on while the rules are held. */
  readonly shownTicks: number;
  /** The switches as they were shown so many ticks ago, for an animation that follows a change. */
  earlier(ticks: number): Switches;
}

export interface Look {
  /** In gfx/. In a row of like cells, the word `single` is replaced by `left`, `middle` or `right`. */
  readonly picture: string;
  readonly downPx?: number;
}

/**
 * Scenery that reacts to Ricky or to the switches. It keeps no state of its own: all of that is in `Changes`, which is
 * why the solver, undo and replays need to know nothing about any one mechanism.
 */
export abstract class Mechanism extends Static {
  constructor(home: Cell) {
    super(home, NO_TRAITS);
  }

  /** The cells of the others that it acts with, beyond any circuit: a portal's twin, or a bridge's planks. */
  get partners(): readonly Cell[] {
    return [];
  }

  /** What its cell is like now. */
  abstract traitsIn(switches: Switches): Traits;

  abstract react(contact: Contact, host: MechanismHost): void;

  /** Undefined while it is unseen. */
  abstract lookIn(view: MechanismView): Look | undefined;

  override addTo(roster: Roster): void {
    roster.mechanisms.push(this);
  }
}
