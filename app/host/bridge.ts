// What the window and its host say to each other. Requests are validated in requests.ts.

import type { ChosenLevel, LevelAddress, Pack, PackName } from '../game/pack.ts';
import type { World } from '../game/worlds.ts';
import type { Change } from '../profile/changes.ts';
import type { ProfileData } from '../profile/profile.ts';
import type { ReadDetails } from '../storage/pack-edits.ts';
import type { PackDetails } from '../workshop/pack-editing.ts';
import type { ArrivedFile, OpenedFile } from './opened-file.ts';

export const REQUEST_CHANNEL = 'ricky:request';
export const MESSAGE_CHANNEL = 'ricky:message';

/** Electron keeps messages in order, but lets an answer overtake them. So they are numbered, and an answer waits its turn. */
export interface Reply {
  readonly answer: unknown;
  /** The number of the last message that was sent while the request ran, or 0. */
  readonly follows: number;
}

/** The picture's size in art pixels: the board, and the bar above it. */
export const VIEW_SIZE = { width: 400, height: 432 } as const;
/** With a panel on either side of the board. */
export const WIDE_VIEW_SIZE = { width: 720, height: 432 } as const;

export interface Startup {
  readonly packs: readonly PackName[];
  /** Where Continue probably leads, so that its pictures can be fetched ahead. */
  readonly lastWorld?: World;
  readonly profile: ProfileData;
  readonly notices: readonly string[];
  readonly opened: OpenedFile | null;
  readonly isFullscreen: boolean;
  readonly language: string;
}

/** Something to tell the player. */
export interface Failure {
  readonly failure: string;
}

/** Null text: there is no such file, or the player chose none. */
export type TextOrFailure = { readonly text: string | null } | Failure;

/** `isSaved` is false if the write failed, or if the player cancelled the dialog. */
export interface Exported {
  readonly isSaved: boolean;
  readonly notice: string | null;
}

/** The summary of a restore. Its changes to the profile have been sent in `restoring` messages. */
export interface Restored {
  readonly notices: readonly string[];
}

/** Where the level now is. */
export type LevelOrFailure = ChosenLevel | Failure;

/** Each request's argument and answer. A string for an answer is something to tell the player. */
export interface Requests {
  start: { argument: null; answer: Startup };
  save: { argument: Change; answer: string | null };
  /** A save that is cheap enough for mid-play: it reaches the disk if the window closes or crashes. */
  checkpoint: { argument: Change; answer: null };

  /** From then on, changes to the pack arrive as messages. */
  'open-pack': { argument: string; answer: Pack };
  /** Makes a pack with this title and no levels. */
  'add-pack': { argument: string; answer: { readonly id: string } | Failure };
  /** The id of the pack for a new level while a shipped one is chosen. It may be `UNMADE_PACK_ID`. */
  'own-pack': { argument: null; answer: string };
  'read-pack': { argument: string; answer: ReadDetails | Failure };
  'change-pack': { argument: { packId: string; change: Partial<PackDetails> }; answer: string | null };
  'trash-pack': { argument: string; answer: string | null };
  'read-level': { argument: ChosenLevel; answer: { readonly text: string } | Failure };
  /** Null, with nothing written, if that level has been changed or removed since. */
  'replace-level': { argument: { chosen: ChosenLevel; text: string }; answer: LevelOrFailure | null };
  /** Under another name if that one is taken, and in Imported if the pack is gone or cannot be changed. */
  'add-level': { argument: LevelAddress & { text: string }; answer: LevelOrFailure };
  'duplicate-level': { argument: ChosenLevel; answer: LevelOrFailure };
  /** Copies a shipped level, or one from outside, into the player's folder. */
  'own-level': { argument: ChosenLevel; answer: LevelOrFailure };
  'trash-level': { argument: ChosenLevel; answer: string | null };
  /** `one` takes the place of `other`. */
  'move-level': { argument: { one: ChosenLevel; other: ChosenLevel }; answer: LevelOrFailure };
  /** Opens a file, a link or a pasted text ready to play, and keeps nothing yet. */
  'receive-file': { argument: { fileName: string; bytes: Uint8Array }; answer: OpenedFile };
  'keep-pack': { argument: string; answer: { readonly id: string } | Failure };
  /** The pack as a code. */
  'share-pack': { argument: string; answer: { readonly code: string } | Failure };
  /** Files that were dropped together. */
  'receive-files': { argument: ArrivedFile[]; answer: OpenedFile[] };
  'export-pack': { argument: string; answer: string | null };
  /** Saves the pack as a web page of its own. */
  'export-game': { argument: string; answer: string | null };
  /** `isUnicode` is false for a file in an older encoding, whose accents a save would destroy. */
  'read-config': { argument: null; answer: { readonly text: string | null; readonly isUnicode: boolean } | Failure };
  'write-config': { argument: string; answer: string | null };
  'restore-backup': { argument: Uint8Array; answer: Restored | Failure };

  /** These ask the player for the file in a dialog, so the page never names a path. */
  'open-file': { argument: null; answer: OpenedFile };
  'open-backup': { argument: null; answer: OpenedFile };
  'export-backup': { argument: null; answer: readonly string[] };
  'import-text': { argument: null; answer: TextOrFailure };
  'export-text': { argument: { fileName: string; text: string }; answer: Exported };
  'show-folder': { argument: string; answer: string | null };

  /** Offers a link or a code in the system's share sheet. False if that could not be shown. */
  'share-sheet': { argument: string; answer: boolean };
  copy: { argument: string; answer: string | null };
  paste: { argument: null; answer: { readonly text: string } | Failure };
  /** Takes the language setting, and answers with the language that is now in use. */
  'set-language': { argument: string; answer: string };
  'set-fullscreen': { argument: boolean; answer: string | null };
  /** While true, closing the window sends `closing` instead, and waits for `quit`. */
  'hold-open': { argument: boolean; answer: null };
  log: { argument: string; answer: null };
  quit: { argument: null; answer: null };
}

export type Handlers = {
  [Name in keyof Requests]: (
    argument: Requests[Name]['argument'],
  ) => Requests[Name]['answer'] | Promise<Requests[Name]['answer']>;
};

export type MenuCommand = 'title' | 'practice' | 'workshop' | 'high-scores' | 'help' | 'settings' | 'pause';

export type Message =
  | { readonly type: 'menu'; readonly command: MenuCommand }
  | { readonly type: 'opened'; readonly file: OpenedFile }
  | { readonly type: 'pack'; readonly pack: Pack }
  | { readonly type: 'packs'; readonly packs: readonly PackName[] }
  /** Another tab of the browser has saved this. */
  | { readonly type: 'stored'; readonly change: Change }
  /** How much of a restore is done, from 0 to 1, and what it has saved since the last such message. */
  | { readonly type: 'restoring'; readonly share: number; readonly changes: readonly Change[] }
  | { readonly type: 'fullscreen'; readonly isFullscreen: boolean }
  | { readonly type: 'closing' };

/** All that the page can reach, as `window.ricky`. */
export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name]['argument'],
  ): Promise<Requests[Name]['answer']>;
  onMessage(listener: (message: Message) => void): void;
}
