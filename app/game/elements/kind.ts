import type { TextId } from '../../text/catalogue.ts';
import type { Cell, RulesVersion } from '../level.ts';
import type { Element } from './element.ts';
import type { Site } from './site.ts';

/** All that the game knows of a symbol, but for what its class does. No field may be left out. */
export interface ElementKind {
  readonly symbol: string;
  /** The first rules that have it. */
  readonly rules: RulesVersion;
  /** Other characters that people type for it. */
  readonly spellings: string;
  /** Its words in a file's legend, which are part of the format and so stay English. */
  readonly legend: string;
  /** Its name in the editor, and its line in How to play unless another row's covers it. */
  readonly name: TextId;
  readonly help: TextId | null;
  /**
   * What it is called in play, and the sentence in which it names itself to whoever points at it. `thing-words.ts` lists
   * what these messages may ask about its present state.
   */
  readonly label: TextId;
  readonly sentence: TextId;
  /** How it looks before play starts, facing right. `world/` stands for the folder of the level's world. */
  readonly picture: string | null;
  /** For one that points a way: the way, and the symbol that points the other. */
  readonly points: readonly [way: 'left' | 'right', opposite: string] | null;
  /** Whether a patrol turns before it, and whether a walker can stand on it. */
  readonly turnsEnemies: boolean;
  readonly bearsWalkers: boolean;
  /** Whether it keeps crates, or the robot, out of its cell though it is not solid. */
  readonly barsCrates: boolean;
  readonly barsRobot: boolean;
  /** Switches and the things that they work share a circuit. A level that has one without the other gets a warning. */
  readonly wiring: { readonly circuit: string; readonly role: 'switch' | 'worked' } | null;
  /** How much of it the editor takes away to see whether it is needed: a cell, all its cells, or a touching group. */
  readonly removedAs: 'cell' | 'all' | 'group' | null;
  /** How much a player misses while a message covers it. */
  readonly notice: number;
  readonly make: (home: Cell, site: Site) => Element | null;
}
