import { ELEMENTS } from '../../game/elements/table.ts';
import { type Cell, isSameCell } from '../../game/level.ts';
import type { Stage } from '../../game/stage.ts';
import { joinRuns, labelOf, wordsOfRun } from './thing-words.ts';
import { isRemarkable, thingsOn } from './things.ts';

/** The things on the board at one moment, each with its label, so that two moments can be compared. */
export type Stock = readonly { readonly label: string; readonly cell: Cell }[];

/** It leaves out the enemies and the robot, which are always on the move. */
export function stockOf(stage: Stage): Stock {
  return thingsOn(stage)
    .filter((thing) => isRemarkable(thing) && !thing.enemy && thing.kind !== ELEMENTS.robot)
    .map((thing) => ({ label: labelOf(stage, thing), cell: thing.cell }));
}

/** Each thing that is new or different, and each that is gone, with its place. */
export function differenceOf(before: Stock, after: Stock): { readonly come: string[]; readonly gone: string[] } {
  const come = without(after, before);
  // What has only moved, or only opened or shut, is told by its new place or its new label.
  const gone = without(before, after).filter(
    ({ label, cell }) => !come.some((each) => each.label === label || isSameCell(each.cell, cell)),
  );
  return { come: joinRuns(come).map(wordsOfRun), gone: joinRuns(gone).map(wordsOfRun) };
}

function without(all: Stock, others: Stock): Stock {
  const keyOf = ({ label, cell }: Stock[number]): string => `${cell.column} ${cell.row} ${label}`;
  const keys = new Set(others.map(keyOf));
  return all.filter((each) => !keys.has(keyOf(each)));
}
