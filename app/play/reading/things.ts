import { BODY_FIELDS, type Bodies, cellAtIndex, indexOfCell } from '../../game/changes.ts';
import type { Enemy } from '../../game/elements/enemy.ts';
import { ELEMENTS, type ElementKind, kindOf } from '../../game/elements/table.ts';
import type { Point } from '../../game/geometry.ts';
import { type Cell, isSameCell } from '../../game/level.ts';
import { CELL_PX } from '../../game/rules.ts';
import type { Stage } from '../../game/stage.ts';
import { SENSOR } from '../../game/traits.ts';

const BODY_KINDS: Readonly<Record<keyof Bodies, ElementKind>> = { crates: ELEMENTS.crate, robots: ELEMENTS.robot };

/** These are not where the grid has them. */
const UNPLACED = new Set<ElementKind>([ELEMENTS.air, ELEMENTS.start, ...Object.values(BODY_KINDS)]);

/** Something that a player can see on the board, other than Ricky. */
export interface Thing {
  readonly kind: ElementKind;
  /** Where it is now. */
  readonly cell: Cell;
  readonly enemy?: Enemy;
}

/** The bodies first, and then the rest in the order of the grid. */
export function thingsOn(stage: Stage): Thing[] {
  const { changes, hero, level } = stage;
  const view = { switches: changes, hero, isHeroStuck: false, shownTicks: 0, earlier: () => changes };
  const gone = [
    ...[...stage.keys, ...stage.gems, ...stage.pickups].filter(({ taken }) => taken),
    ...stage.mechanisms.filter((mechanism) => !mechanism.lookIn(view)),
  ];
  const goneCells = new Set(gone.map(({ home }) => indexOfCell(home)));
  // What an enemy throws has the same home, and comes later in the list.
  const enemies = new Map(stage.enemies.toReversed().map((enemy) => [indexOfCell(enemy.home), enemy]));

  const bodies = BODY_FIELDS.flatMap(({ name }) =>
    changes[name].map((index) => ({ kind: BODY_KINDS[name], cell: cellAtIndex(index) })),
  );
  const others = [...level.grid.join('')].flatMap((symbol, index) => {
    const [kind, enemy] = [kindOf(symbol), enemies.get(index)];
    if (UNPLACED.has(kind) || goneCells.has(index)) return [];
    return { kind, cell: enemy ? nearestCellTo(enemy) : cellAtIndex(index), enemy };
  });
  return [...bodies, ...others];
}

/** Anything but plain ground. */
export function isRemarkable({ kind }: Thing): boolean {
  return kind.notice > 0;
}

/** The one that matters most comes first. */
export function thingsAt(stage: Stage, cell: Cell): Thing[] {
  return thingsOn(stage)
    .filter((thing) => isSameCell(thing.cell, cell))
    .sort((a, b) => b.kind.notice - a.kind.notice);
}

/** What a pointer on this cell is pointing at. A plate is drawn sunk into its floor, so that floor counts as the plate. */
export function thingsShownAt(stage: Stage, cell: Cell): Thing[] {
  const things = thingsAt(stage, cell).filter(isRemarkable);
  const above = { column: cell.column, row: cell.row - 1 };
  const isSunk = things.length === 0 && stage.terrain.has(above.column, above.row, SENSOR);
  return isSunk ? thingsAt(stage, above).filter(({ kind }) => kind.wiring) : things;
}

/** The other things that it works or is one with, such as a lever's blocks or a portal's twin. */
export function linkedTo(stage: Stage, { kind, cell }: Thing): Thing[] {
  const partners = stage.terrain.mechanismAt(cell.column, cell.row)?.partners ?? [];
  const isWired = ({ wiring }: ElementKind): boolean => wiring !== null && wiring.circuit === kind.wiring?.circuit;
  const isPartner = (other: Thing): boolean =>
    other.kind === kind && partners.some((each) => isSameCell(each, other.cell));
  return thingsOn(stage).filter((other) => !isSameCell(other.cell, cell) && (isWired(other.kind) || isPartner(other)));
}

/** Whether an enemy's beat or line of fire goes through the cell. */
export function isInRange({ range }: Enemy, { column, row }: Cell): boolean {
  if (!range) return false;
  const isBetween = (line: number, one: number, other: number): boolean =>
    line * CELL_PX >= Math.min(one, other) && line * CELL_PX <= Math.max(one, other);
  return isBetween(column, range.from.x, range.to.x) && isBetween(row, range.from.y, range.to.y);
}

function nearestCellTo({ x, y }: Point): Cell {
  return { column: Math.round(x / CELL_PX), row: Math.round(y / CELL_PX) };
}
