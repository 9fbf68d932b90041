import type { Cell } from './level.ts';
import { BOARD_CELLS } from './rules.ts';
import { CRATE, ROBOT, type Traits } from './traits.ts';

export const COLOURS = ['red', 'yellow', 'teal'] as const;
export type Colour = (typeof COLOURS)[number];

/** The state of the mechanisms. A mechanism is shown no other part of `Changes`, so it can depend on no other. */
export interface Switches {
  /** A bit for each colour whose levers have been thrown an odd number of times. */
  readonly levers: number;
  /** A bit for each colour that has something on one of its plates. */
  readonly held: number;
  /** A bit for each bridge that has fallen, in reading order. */
  readonly bridges: bigint;
}

/** The things that move from cell to cell. Each field lists their cells, as `indexOfCell` has them, in rising order. */
export interface Bodies {
  readonly crates: readonly number[];
  /** One at the most. */
  readonly robots: readonly number[];
}

/** A bit for each that he has taken, in reading order. Items never affect how anything moves. */
export interface Items {
  readonly keys: bigint;
  readonly gems: bigint;
}

/** All that Ricky has changed in one life. It is immutable, so snapshots, undo and the solver can share it. */
export interface Changes extends Switches, Bodies, Items {}

type Field<Name extends keyof Changes> = {
  /** Its value before the level's elements are placed. */
  readonly first: Changes[Name];
  /** The same text for equal values and for no others. It must not contain `|`. */
  key(value: Changes[Name]): string;
  fromKey(key: string): Changes[Name];
} & (Name extends keyof Bodies
  ? { readonly role: 'body'; readonly trait: Traits }
  : { readonly role: Name extends keyof Switches ? 'switch' : 'item' });

/** One row for each field of `Changes`. The terrain and the solver's state key are derived from it. */
const FIELDS: { readonly [Name in keyof Changes]: Field<Name> } = {
  levers: { role: 'switch', first: 0, key: String, fromKey: Number },
  held: { role: 'switch', first: 0, key: String, fromKey: Number },
  bridges: { role: 'switch', first: 0n, key: String, fromKey: BigInt },
  crates: { role: 'body', first: [], key: keyOfCells, fromKey: cellsOfKey, trait: CRATE },
  robots: { role: 'body', first: [], key: keyOfCells, fromKey: cellsOfKey, trait: ROBOT },
  keys: { role: 'item', first: 0n, key: String, fromKey: BigInt },
  gems: { role: 'item', first: 0n, key: String, fromKey: BigInt },
};

const NAMES = Object.keys(FIELDS) as (keyof Changes)[];
const namesOf = <Part>(role: string): (keyof Part)[] => NAMES.filter((name) => FIELDS[name].role === role) as never;
const firstValuesOf = <Part>(names: readonly (keyof Part & keyof Changes)[]): Part =>
  Object.fromEntries(names.map((name) => [name, FIELDS[name].first])) as Part;

export const SWITCH_NAMES = namesOf<Switches>('switch');
export const BODY_FIELDS = namesOf<Bodies>('body').map((name) => ({ name, trait: FIELDS[name].trait }));
export const NO_CHANGES = firstValuesOf<Changes>(NAMES);
export const NO_ITEMS = firstValuesOf<Items>(namesOf<Items>('item'));

const FIRST_CELL_CODE = 128;
const ARRANGEMENT_NAMES = NAMES.filter((name) => FIELDS[name].role !== 'item');

/** An arrangement is the switches and the bodies, without the items. Only equal arrangements have equal keys. */
export function keyOfArrangement(changes: Changes): string {
  // Joining makes one flat string. Adding would keep every piece, at several times the memory.
  return ARRANGEMENT_NAMES.map((name) => FIELDS[name].key(changes[name] as never)).join('|');
}

/** The arrangement that has this key, with no item taken. */
export function arrangementOfKey(key: string): Changes {
  const changes: Record<keyof Changes, unknown> = { ...NO_CHANGES };
  const parts = key.split('|');
  for (const [index, name] of ARRANGEMENT_NAMES.entries()) changes[name] = FIELDS[name].fromKey(parts[index] as string);
  return changes as Changes;
}

/** One character for each cell, all of them past `|`. */
function keyOfCells(cells: readonly number[]): string {
  return String.fromCharCode(...cells.map((index) => FIRST_CELL_CODE + index));
}

function cellsOfKey(key: string): number[] {
  const cells: number[] = [];
  for (let at = 0; at < key.length; at++) cells.push(key.charCodeAt(at) - FIRST_CELL_CODE);
  return cells;
}

export function bodyCountOf(bodies: Bodies): number {
  return BODY_FIELDS.reduce((count, { name }) => count + bodies[name].length, 0);
}

export function bitAt(index: number): bigint {
  return 1n << BigInt(index);
}

export function hasBit(bits: bigint, index: number): boolean {
  return (bits & bitAt(index)) !== 0n;
}

export function colourBit(colour: Colour): number {
  return 1 << COLOURS.indexOf(colour);
}

export function indexOfCell({ column, row }: Cell): number {
  return row * BOARD_CELLS + column;
}

export function cellAtIndex(index: number): Cell {
  return { column: index % BOARD_CELLS, row: Math.floor(index / BOARD_CELLS) };
}
