import type { LevelAddress } from '../game/pack.ts';
import type { Replay } from '../game/replay/replay.ts';
import type { Challenge } from '../play/challenge.ts';
import { t } from '../text/catalogue.ts';

/** No level, zipped pack, replay or backup may be larger, so a file past this is refused unread. */
export const MAX_OPENED_BYTES = 16 * 1024 * 1024;

export interface ArrivedFile {
  readonly fileName: string;
  readonly bytes: Uint8Array;
}

/** A backup that has passed its checks, with the number of levels won and of the player's own that it holds. */
export interface OpenedBackup {
  readonly fileName: string;
  readonly bytes: Uint8Array;
  readonly wins: number;
  readonly levels: number;
}

/** A saved board game, or a board game's settings such as a game.config. */
export interface ArcadeFile {
  readonly gameId: string;
  readonly kind: 'saved-game' | 'setup';
  readonly text: string;
}

/** What came of opening a file: a level, a pack, a replay to watch, a backup to restore or something for the arcade. */
export interface OpenedFile {
  readonly level?: LevelAddress;
  /** A friend's result on `level`. */
  readonly challenge?: Challenge;
  /** The text of a level that cannot be played yet, for the editor. */
  readonly draft?: string;
  readonly packId?: string;
  readonly replay?: Replay;
  readonly backup?: OpenedBackup;
  readonly arcade?: ArcadeFile;
  readonly notices: readonly string[];
}

/** False if the file gave nothing but notices. */
export function hasContent({ level, packId, draft, replay, backup, arcade }: OpenedFile): boolean {
  return (level ?? packId ?? draft ?? replay ?? backup ?? arcade) !== undefined;
}

export function tooLargeToOpen(fileName: string): OpenedFile {
  return { notices: [t('file.too-large-to-open', { fileName })] };
}
