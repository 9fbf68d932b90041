import type { Sheet } from '../game/exported-game.ts';

/** The build writes it beside the game's own page. */
export const KIT_FILE = 'game-kit.json';

/** All that an exported game is made from. Its paths are those of files beside the game's own page. */
export interface GameKit {
  readonly script: string;
  readonly styles: readonly string[];
  /** What every exported game holds. */
  readonly files: readonly string[];
  readonly atlas: readonly Sheet[];
  /** By name. */
  readonly tunes: Readonly<Record<string, string>>;
  readonly licences: string;
}

/** Reads a file of the game's own page, from a disk or from the browser's offline copy. */
export type ReadKitFile = (path: string) => Promise<Uint8Array>;
