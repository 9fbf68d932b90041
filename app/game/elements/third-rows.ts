import type { ElementKind } from './kind.ts';
import { Plate } from './plate.ts';
import { Robot } from './robot.ts';

/** Enemies treat the cells of all these as air. */
const SHARED = {
  rules: 3,
  points: null,
  turnsEnemies: false,
  bearsWalkers: false,
  barsCrates: false,
  barsRobot: false,
  removedAs: 'cell',
} as const;
const PLATE = { ...SHARED, spellings: '', notice: 10 } as const;

export const THIRD_ROWS = {
  robot: {
    ...SHARED,
    symbol: 'A',
    spellings: 'a',
    legend: 'robot',
    name: 'element.robot',
    help: 'help.robot',
    label: 'thing.robot',
    sentence: 'about.robot',
    picture: 'robot/idle-1',
    wiring: null,
    notice: 30,
    make: (home) => new Robot(home),
  },
  redPlate: {
    ...PLATE,
    symbol: '4',
    legend: 'red plate',
    name: 'element.red-plate',
    help: 'help.plate',
    label: 'thing.plate',
    sentence: 'about.plate',
    picture: 'plate-red-up',
    wiring: { circuit: 'red', role: 'switch' },
    make: (home, site) => new Plate(home, 'red', site),
  },
  yellowPlate: {
    ...PLATE,
    symbol: '5',
    legend: 'yellow plate',
    name: 'element.yellow-plate',
    help: null,
    label: 'thing.plate',
    sentence: 'about.plate',
    picture: 'plate-yellow-up',
    wiring: { circuit: 'yellow', role: 'switch' },
    make: (home, site) => new Plate(home, 'yellow', site),
  },
  tealPlate: {
    ...PLATE,
    symbol: '6',
    legend: 'teal plate',
    name: 'element.teal-plate',
    help: null,
    label: 'thing.plate',
    sentence: 'about.plate',
    picture: 'plate-teal-up',
    wiring: { circuit: 'teal', role: 'switch' },
    make: (home, site) => new Plate(home, 'teal', site),
  },
} as const satisfies Record<string, ElementKind>;
