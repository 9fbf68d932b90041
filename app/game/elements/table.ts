import type { TextId } from '../../text/catalogue.ts';
import { pickupEffect } from '../chance.ts';
import type { Cell } from '../level.ts';
import { Door } from './door.ts';
import { Dropper } from './dropper.ts';
import type { Element } from './element.ts';
import { Ground } from './ground.ts';
import { Hero } from './hero.ts';
import { Key } from './key.ts';
import { Ladder } from './ladder.ts';
import { PickUp } from './pick-up.ts';
import { Shooter } from './shooter.ts';
import type { Site } from './site.ts';
import { Still } from './still.ts';
import { Walker } from './walker.ts';

/** All that the game knows of a symbol, but for what its class does. No field may be left out. */
export interface ElementKind {
  readonly symbol: string;
  /** The first rules that have it. */
  readonly rules: 1 | 2;
  /** Other characters that people type for it. */
  readonly spellings: string;
  /** Its words in a file's legend, which are part of the format and so stay English. */
  readonly legend: string;
  /** Its name in the editor, and its line in How to play unless another row's covers it. */
  readonly name: TextId;
  readonly help: TextId | null;
  /** How it looks before play starts, facing right. `world/` stands for the folder of the level's world. */
  readonly picture: string | null;
  /** For one that points a way: the way, and the symbol that points the other. */
  readonly points: readonly [way: 'left' | 'right', opposite: string] | null;
  /** Whether a patrol turns before it, and whether a walker can stand on it. */
  readonly turnsEnemies: boolean;
  readonly bearsWalkers: boolean;
  /** How much a player misses while a message covers it. */
  readonly notice: number;
  readonly make: (home: Cell, site: Site) => Element | null;
}

/** In the order of the legend, the palette and the help. */
export const ELEMENTS = {
  air: {
    symbol: '0',
    rules: 1,
    spellings: 'Oo.· ',
    legend: 'air',
    name: 'element.air',
    help: null,
    picture: null,
    points: null,
    turnsEnemies: false,
    bearsWalkers: false,
    notice: 0,
    make: () => null,
  },
  ground: {
    symbol: '-',
    rules: 1,
    spellings: '‐‒–—―−',
    legend: 'ground',
    name: 'element.ground',
    help: null,
    picture: 'world/ground-top-right-bottom-left-1',
    points: null,
    turnsEnemies: true,
    bearsWalkers: true,
    notice: 0,
    make: (home) => new Ground(home),
  },
  ladder: {
    symbol: 'H',
    rules: 1,
    spellings: 'h',
    legend: 'ladder',
    name: 'element.ladder',
    help: null,
    picture: 'world/ladder',
    points: null,
    turnsEnemies: false,
    bearsWalkers: true,
    notice: 1,
    make: (home) => new Ladder(home),
  },
  start: {
    symbol: 'X',
    rules: 1,
    spellings: 'x',
    legend: 'start',
    name: 'element.start',
    help: 'help.start',
    picture: 'ricky/idle-1',
    points: null,
    turnsEnemies: false,
    bearsWalkers: false,
    notice: 0,
    make: (home) => new Hero(home),
  },
  key: {
    symbol: 'K',
    rules: 1,
    spellings: 'k',
    legend: 'key',
    name: 'element.key',
    help: 'help.key',
    picture: 'key',
    points: null,
    turnsEnemies: false,
    bearsWalkers: false,
    notice: 30,
    make: (home) => new Key(home),
  },
  door: {
    symbol: 'D',
    rules: 1,
    spellings: '',
    legend: 'door',
    name: 'element.door',
    help: 'help.door',
    picture: 'door-closed',
    points: null,
    turnsEnemies: false,
    bearsWalkers: false,
    notice: 30,
    make: (home) => new Door(home),
  },
  pickup: {
    symbol: '?',
    rules: 1,
    spellings: '',
    legend: 'mystery',
    name: 'element.pickup',
    help: 'help.pickup',
    picture: 'pickup-1',
    points: null,
    turnsEnemies: false,
    bearsWalkers: false,
    notice: 4,
    make: (home, { seed }) => new PickUp(home, pickupEffect(seed, home)),
  },
  spikes: {
    symbol: 'W',
    rules: 1,
    spellings: 'w',
    legend: 'spikes',
    name: 'element.spikes',
    help: 'help.spikes',
    picture: 'spikes',
    points: null,
    turnsEnemies: true,
    bearsWalkers: false,
    notice: 2,
    make: (home) => new Still(home),
  },
  walker: {
    symbol: 'M',
    rules: 1,
    spellings: 'm',
    legend: 'walker',
    name: 'element.walker',
    help: 'help.walker',
    picture: 'walker-1',
    points: null,
    turnsEnemies: false,
    bearsWalkers: false,
    notice: 6,
    make: (home, site) => new Walker(home, site),
  },
  dropper: {
    symbol: 'V',
    rules: 1,
    spellings: 'v',
    legend: 'barrels',
    name: 'element.dropper',
    help: 'help.dropper',
    picture: 'dropper',
    points: null,
    turnsEnemies: true,
    bearsWalkers: false,
    notice: 2,
    make: (home, site) => new Dropper(home, site),
  },
  shootsLeft: {
    symbol: 'd',
    rules: 1,
    spellings: '',
    legend: 'shoots left',
    name: 'element.shoots-left',
    help: null,
    picture: 'shooter',
    points: ['left', 'b'],
    turnsEnemies: true,
    bearsWalkers: false,
    notice: 6,
    make: (home) => new Shooter(home, 'left'),
  },
  shootsRight: {
    symbol: 'b',
    rules: 1,
    spellings: 'B',
    legend: 'shoots right',
    name: 'element.shoots-right',
    help: 'help.shooter',
    picture: 'shooter',
    points: ['right', 'd'],
    turnsEnemies: true,
    bearsWalkers: false,
    notice: 6,
    make: (home) => new Shooter(home, 'right'),
  },
} as const satisfies Record<string, ElementKind>;

type Table = typeof ELEMENTS;
export type GridSymbol = Table[keyof Table]['symbol'];

export const KINDS: readonly (ElementKind & { readonly symbol: GridSymbol })[] = Object.values(ELEMENTS);

export const SYMBOLS = Object.fromEntries(Object.entries(ELEMENTS).map(([name, { symbol }]) => [name, symbol])) as {
  readonly [Name in keyof Table]: Table[Name]['symbol'];
};

const BY_SYMBOL = new Map<string | undefined, ElementKind>(KINDS.map((kind) => [kind.symbol, kind]));

/** Beyond the board there is air. */
export function kindOf(symbol: string | undefined): ElementKind {
  return BY_SYMBOL.get(symbol) ?? ELEMENTS.air;
}
