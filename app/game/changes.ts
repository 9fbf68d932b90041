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
} & (Name extends keyof Bodies
  ? { readonly role: 'body'; readonly trait: Traits }
  : { readonly role: Name extends keyof Switches ? 'switch' : 'item' });

/** One row for each field of `Changes`. The terrain and the solver's state key are derived from it. */
const FIELDS: { readonly [Name in keyof Changes]: Field<Name> } = {
  levers: { role: 'switch', first: 0, key: String },
  held: { role: 'switch', first: 0, key: String },
  bridges: { role: 'switch', first: 0n, key: String },
  crates: { role: 'body', first: [], key: keyOfCells, trait: CRATE },
  robots: { role: 'body', first: [], key: keyOfCells, trait: ROBOT },
  keys: { role: 'item', first: 0n, key: String },
  gems: { role: 'item', first: 0n, key: String },
};

const NAMES = Object.keys(FIELDS) as (keyof Changes)[];
const namesOf = <Part>(role: string): (keyof Part)[] => NAMES.filter((name) => FIELDS[name].role === role) as never;
const firstValuesOf = <Part>(names: readonly (keyof Part & keyof Changes)[]): Part =>
  Object.fromEntries(names.map((name) => [name, FIELDS[name].first])) as Part;

export const SWITCH_NAMES = namesOf<Switches>('switch');
export const BODY_FIELDS = namesOf<Bodies>('body').map((name) => ({ name, trait: FIELDS[name].trait }));
export const NO_CHANGES = firstValuesOf<Changes>(NAMES);
export const NO_ITEMS = firstValuesOf<Items>(namesOf<Items>('item'));

const ARRANGEMENT_NAMES = NAMES.filter((name) => FIELDS[name].role !== 'item');

/** An arrangement is the switches and the bodies, without the items. Only equal arrangements have equal keys. */
export function keyOfArrangement(changes: Changes): string {
  let key = '';
  for (const name of ARRANGEMENT_NAMES) key += `${FIELDS[name].key(changes[name] as never)}|`;
  return key;
}

/** One character for each cell, all of them past `|`. */
function keyOfCells(cells: readonly number[]): string {
  let key = '';
  for (const index of cells) key += String.fromCharCode(128 + index);
  return key;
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
