// What the window and the main process say to each other. Requests are validated in requests.ts.
import type { Pack } from '../game/pack.ts';
import type { Replay } from '../game/replay/replay.ts';
import type { DocumentName, Documents } from '../profile/documents.ts';

export const REQUEST_CHANNEL = 'ricky:request';
export const MESSAGE_CHANNEL = 'ricky:message';

/** The picture's size in art pixels: the board, and the bar above it. */
export const VIEW_SIZE = { width: 400, height: 432 } as const;
/** With a panel on either side of the board. */
export const WIDE_VIEW_SIZE = { width: 720, height: 432 } as const;

export interface Startup {
  readonly campaign: Pack;
  readonly isFullscreen: boolean;
  readonly documents: Documents;
  readonly notices: readonly string[];
  readonly opened: OpenedFile | null;
}

export interface OpenedFile {
  /** A level file comes as a pack of one. */
  readonly pack?: Pack;
  readonly replay?: Replay;
  readonly notices: readonly string[];
}

export type SaveRequest = { [Name in DocumentName]: { name: Name; document: Documents[Name] } }[DocumentName];

/** Each request's argument and answer. A string for an answer is something to tell the player. */
export interface Requests {
  start: { argument: null; answer: Startup };
  save: { argument: SaveRequest; answer: string | null };
  'export-replay': { argument: string; answer: string | null };
  'set-fullscreen': { argument: boolean; answer: null };
  quit: { argument: null; answer: null };
}

export type MenuCommand = 'title' | 'practice' | 'high-scores' | 'help' | 'settings' | 'pause';

export type Message =
  | { readonly type: 'menu'; readonly command: MenuCommand }
  | { readonly type: 'fullscreen'; readonly isFullscreen: boolean }
  | { readonly type: 'opened'; readonly file: OpenedFile };

/** All that the page can reach, as `window.ricky`. */
export interface Bridge {
  request<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name]['argument'],
  ): Promise<Requests[Name]['answer']>;
  onMessage(listener: (message: Message) => void): void;
}
