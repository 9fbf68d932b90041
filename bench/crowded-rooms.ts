import { type Level, SYMBOLS } from '../app/game/level.ts';
import { Dice } from '../app/generator/dice.ts';
import { verdictOf } from '../app/solver/check-level.ts';
import { yard } from './crate-yards.ts';

const WIDTH = 9;
const STOREYS = 3;
/** Each cell is drawn from these. */
const THINGS = '...................CC124455~RrH-';
const FLOORS = '------==<>RrYy..';
const BOTTOM = '--------=<>';

/** The first rooms by seed, half of them beatable. Most random rooms are lost at once, which would flatter the solver. */
export function crowdedRooms(count: number): Level[] {
  const [beatable, others]: [Level[], Level[]] = [[], []];
  for (let seed = 1; beatable.length + others.length < count; seed++) {
    const room = crowdedRoom(seed);
    const kind = verdictOf(room).verdict === 'beatable' ? beatable : others;
    if (kind.length < count / 2) kind.push(room);
  }
  return [...beatable, ...others];
}

/** Three storeys under the third rules, strewn with all its elements. The robot starts on the door's floor, or few could be won. */
function crowdedRoom(seed: number): Level {
  const dice = new Dice(seed);
  const drawRow = (symbols: string): string[] => Array.from({ length: WIDTH }, () => dice.pick([...symbols]));
  const rows = [THINGS, FLOORS, THINGS, FLOORS, THINGS, BOTTOM].map(drawRow);
  const put = (row: number, column: number, symbol: string): void => void rows[row]?.splice(column, 1, symbol);
  for (let storey = 1; storey < STOREYS; storey++) {
    const column = dice.between(0, WIDTH - 1);
    for (const row of [2 * storey - 1, 2 * storey]) put(row, column, SYMBOLS.ladder);
  }
  const [doorsRow, keysRow, startsRow] = [1, 2, 3].map(() => 2 * dice.between(0, STOREYS - 1));
  const columns = dice.shuffled([...Array(WIDTH).keys()]);
  for (const [row, symbol] of [
    [doorsRow, SYMBOLS.door],
    [doorsRow, SYMBOLS.robot],
    [keysRow, SYMBOLS.key],
    [startsRow, SYMBOLS.start],
  ] as [number, string][]) {
    put(row, columns.pop() as number, symbol);
  }
  return { ...yard(`Crowded room ${seed}`, ...rows.map((symbols) => `${symbols.join('')}-`)), rules: 3 };
}
