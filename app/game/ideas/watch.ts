import { type Grid, SYMBOLS } from '../level.ts';
import type { SettledStep } from '../machinery.ts';
import { CELL_PX } from '../rules.ts';
import type { Stage } from '../stage.ts';
import { ChangeScene, Scene } from './scene.ts';
import { IDEA_IDS, IDEAS, type Idea, type IdeaId } from './table.ts';

/** A bit for each idea, in the table's order. So the table can hold 32. */
export type IdeaBits = number;

const ROWS = IDEA_IDS.map((id, index) => ({ bit: 1 << index, ...(IDEAS[id] as Idea) }));
const IN_CELL = ROWS.flatMap((row) => ('inCell' in row ? { bit: row.bit, isSo: row.inCell } : []));
const AFTER_CHANGE = ROWS.flatMap((row) => ('afterChange' in row ? { bit: row.bit, isSo: row.afterChange } : []));
const AT_DOOR = ROWS.flatMap((row) => ('atDoor' in row ? { bit: row.bit, isSo: row.atDoor } : []));

export function bitsOfIdeas(ideas: readonly IdeaId[]): IdeaBits {
  return ideas.reduce((bits, id) => bits | (1 << IDEA_IDS.indexOf(id)), 0);
}

export function ideasOfBits(bits: IdeaBits): IdeaId[] {
  return IDEA_IDS.filter((_, index) => bits & (1 << index));
}

/** The ideas that happen in a step. */
export function ideasInStep(grid: Grid, step: SettledStep): IdeaBits {
  const { hero, before } = step;
  const isInCell = hero.x % CELL_PX === 0 && hero.y % CELL_PX === 0;
  const isAtDoor = grid[Math.round(hero.y / CELL_PX)]?.[Math.round(hero.x / CELL_PX)] === SYMBOLS.door;
  let bits = before ? bitsIn(AFTER_CHANGE, new ChangeScene(grid, step, before)) : 0;
  if (isInCell) bits |= bitsIn(IN_CELL, new Scene(grid, step));
  if (isAtDoor) bits |= bitsIn(AT_DOOR, new Scene(grid, step));
  return bits;
}

/** The ideas that are already so, such as a crate that stands on a plate. Nobody has to think of those. */
export function ideasAlreadySo({ level, terrain, hero, changes }: Stage): IdeaBits {
  return ideasInStep(level.grid, { terrain, hero, events: [], before: changes });
}

function bitsIn<Seen>(rows: readonly { readonly bit: number; isSo(scene: Seen): boolean }[], scene: Seen): IdeaBits {
  let bits = 0;
  for (const { bit, isSo } of rows) if (isSo(scene)) bits |= bit;
  return bits;
}
