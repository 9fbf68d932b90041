import { COLOURS, colourBit, indexOfCell } from '../../game/changes.ts';
import { type ElementKind, KINDS } from '../../game/elements/table.ts';
import { type Cell, isSameCell } from '../../game/level.ts';
import type { Stage } from '../../game/stage.ts';
import { FIRM } from '../../game/traits.ts';
import { t } from '../../text/catalogue.ts';
import { isInRange, isRemarkable, linkedTo, type Thing, thingsAt, thingsOn } from './things.ts';

/** Things of one kind in a line, such as a ladder or a floor. */
export interface Run {
  readonly label: string;
  readonly from: Cell;
  readonly to: Cell;
}

export function labelOf(stage: Stage, thing: Thing): string {
  return t(thing.kind.label, stateOf(stage, thing));
}

export function sentenceOf(stage: Stage, thing: Thing): string {
  const linked = linkedTo(stage, thing);
  const workedCount = linked.filter(({ kind }) => kind.wiring?.role === 'worked').length;
  return t(thing.kind.sentence, { ...stateOf(stage, thing), workedCount, partner: placeOf((linked[0] ?? thing).cell) });
}

/** Rows and columns are counted from 1, as in the editor. */
export function placeOf(from: Cell, to = from): string {
  const [row, column] = [from.row + 1, from.column + 1];
  if (to.column !== from.column) return t('read.along-row', { row, first: column, last: to.column + 1 });
  if (to.row !== from.row) return t('read.along-column', { column, first: row, last: to.row + 1 });
  return t('read.cell', { row, column });
}

export function wordsOfRun({ label, from, to }: Run): string {
  return t('read.thing-at', { thing: label, place: placeOf(from, to) });
}

/** All that there is to say of a cell, for somebody who cannot see it. */
export function wordsOfCell(stage: Stage, cell: Cell): string[] {
  const things = thingsAt(stage, cell);
  const passing = thingsOn(stage).filter(
    ({ enemy, cell: at }) => enemy && isInRange(enemy, cell) && !isSameCell(at, cell),
  );
  const isHere = isSameCell(stage.hero.cell, cell);
  const hasFloor = stage.terrain.hasFloor(cell.column, cell.row);
  return [
    ...(isHere ? [t('about.ricky')] : []),
    ...things.map((thing) => sentenceOf(stage, thing)),
    ...(things.length === 0 && !isHere ? [t(hasFloor ? 'about.floor' : 'about.air')] : []),
    ...new Set(passing.map((thing) => t('read.in-range', { thing: labelOf(stage, thing) }))),
  ];
}

/** The things on the board, those that matter most first. Of plain ground it gives only the tops, as `floors`. */
export function inventoryOf(stage: Stage): { readonly things: Run[]; readonly floors: Run[] } {
  const { grid } = stage.level;
  const kinds: readonly ElementKind[] = KINDS;
  const all = thingsOn(stage);
  const things = all
    .filter(isRemarkable)
    .sort((a, b) => b.kind.notice - a.kind.notice || kinds.indexOf(a.kind) - kinds.indexOf(b.kind));
  const isTop = ({ kind, cell }: Thing): boolean => cell.row > 0 && grid[cell.row - 1]?.[cell.column] !== kind.symbol;
  const floors = all.filter((thing) => !isRemarkable(thing) && isTop(thing));
  const runsOf = (some: readonly Thing[]): Run[] =>
    joinRuns(some.map((thing) => ({ label: labelOf(stage, thing), cell: thing.cell })));
  return { things: runsOf(things), floors: runsOf(floors) };
}

/** Joins neighbours that have the same label, across or down, whichever gives the longer line. */
export function joinRuns(labelled: readonly { readonly label: string; readonly cell: Cell }[]): Run[] {
  const keyOf = (label: string, cell: Cell): string => `${cell.column} ${cell.row} ${label}`;
  const left = new Set(labelled.map(({ label, cell }) => keyOf(label, cell)));
  return labelled.flatMap(({ label, cell: from }) => {
    const lineOf = (across: number, down: number): Cell[] => {
      const cells: Cell[] = [];
      for (
        let cell = from;
        left.has(keyOf(label, cell));
        cell = { column: cell.column + across, row: cell.row + down }
      ) {
        cells.push(cell);
      }
      return cells;
    };
    const [row, column] = [lineOf(1, 0), lineOf(0, 1)];
    const line = column.length > row.length ? column : row;
    for (const cell of line) left.delete(keyOf(label, cell));
    return line.length > 0 ? { label, from, to: line.at(-1) as Cell } : [];
  });
}

/** What the messages of the element table may ask about. */
function stateOf(stage: Stage, { kind, cell }: Thing): Record<string, string> {
  const { terrain, hero, level, pickups, changes } = stage;
  const colour = COLOURS.find((each) => each === kind.wiring?.circuit);
  const pickup = pickups.find(({ home }) => indexOfCell(home) === indexOfCell(cell));
  return {
    circuit: kind.wiring?.circuit ?? 'none',
    way: kind.points?.[0] ?? 'none',
    isFirm: String(terrain.has(cell.column, cell.row, FIRM)),
    isHeld: String(colour !== undefined && (changes.held & colourBit(colour)) !== 0),
    door: hero.hasKey ? (stage.isRobotMissing ? 'waiting' : 'open') : 'locked',
    hasRobot: String(terrain.hasRobot),
    keys: level.keys ?? 'any',
    effect: pickup?.isNamed && pickup.effect ? t(`effect.${pickup.effect}`) : 'none',
  };
}
