// What the window and its host say to each other. Requests are validated in requests.ts.
import type { LevelAddress, Pack, PackName } from '../game/pack.ts';
import type { DocumentName, Documents } from '../profile/documents.ts';
import type { OpenedFile } from './opened-file.ts';

export const REQUEST_CHANNEL = 'ricky:request';
export const MESSAGE_CHANNEL = 'ricky:message';

/** The picture's size in art pixels: the board, and the bar above it. */
export const VIEW_SIZE = { width: 400, height: 432 } as const;
/** With a panel on either side of the board. */
export const WIDE_VIEW_SIZE = { width: 720, height: 432 } as const;

export interface Startup {
  readonly campaign: Pack;
  readonly packs: readonly PackName[];
  readonly documents: Documents;
  readonly notices: readonly string[];
  readonly opened: OpenedFile | null;
  readonly isFullscreen: boolean;
}

export type SaveRequest = { [Name in DocumentName]: { name: Name; document: Documents[Name] } }[DocumentName];

/** Something to tell the player. */
export interface Failure {
  readonly failure: string;
}

/** Null text: there is no such file, or the player chose none. */
export type TextOrFailure = { readonly text: string | null } | Failure;

/** Each request's argument and answer. A string for an answer is something to tell the player. */
export interface Requests {
  start: { argument: null; answer: Startup };
  save: { argument: SaveRequest; answer: string | null };
  /** A save that is cheap enough for mid-play: it reaches the disk if the window closes or crashes. */
  checkpoint: { argument: SaveRequest; answer: null };

  /** From then on, changes to the pack arrive as messages. */
  'open-pack': { argument: string; answer: Pack };
  /** From a name, the id for a new pack. Its folder comes with its first level. */
  'name-pack': { argument: string; answer: { readonly id: string } | Failure };
  'read-level': { argument: LevelAddress; answer: TextOrFailure };
  /** Refuses to write over anything but the `expected` text. */
  'write-level': {
    argument: LevelAddress & { text: string; expected: string | null };
    answer: { readonly changedTo: string } | Failure | null;
  };
  'trash-level': { argument: LevelAddress; answer: string | null };
  'swap-levels': { argument: LevelAddress & { otherName: string }; answer: string | null };
  'import-file': { argument: { fileName: string; bytes: Uint8Array }; answer: OpenedFile };
  'export-pack': { argument: string; answer: string | null };
  'read-config': { argument: null; answer: TextOrFailure };
  'write-config': { argument: string; answer: string | null };

  /** These four ask the player for the place, so the page never names a path. */
  'open-file': { argument: null; answer: OpenedFile };
  'import-text': { argument: null; answer: TextOrFailure };
  'export-text': { argument: { fileName: string; text: string }; answer: string | null };
  'show-folder': { argument: string; answer: string | null };

  copy: { argument: string; answer: null };
  paste: { argument: null; answer: string };
  'set-fullscreen': { argument: boolean; answer: null };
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
  | ({ readonly type: 'stored' } & SaveRequest)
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
