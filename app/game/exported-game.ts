// What an exported page is told about the pack that it plays. It is written into the page beside the code that reads it, so
// it needs no version.

import type { Pack } from './pack.ts';
import type { World } from './worlds.ts';

/** The id of the element that holds it, and of its pack. */
export const EXPORTED_ID = 'exported';

/** One image file, and where each picture lies in it. */
export interface Sheet {
  readonly url: string;
  /** A lazy sheet is fetched when one of its pictures is first needed. Worlds, stories and outfits are lazy. */
  readonly isLazy: boolean;
  readonly frames: Readonly<Record<string, readonly [x: number, y: number, width: number, height: number]>>;
}

export interface ExportedGame {
  /** What its players' progress is kept under, apart from that of other games on the same host. */
  readonly storageName: string;
  readonly pack: Pack;
  /** Those whose pictures and tunes it holds, in order of play. */
  readonly worlds: readonly World[];
  readonly atlas: readonly Sheet[];
}
