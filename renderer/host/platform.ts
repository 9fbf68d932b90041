import type { ReadonlySignal } from '@preact/signals';
import type { World } from '../../app/game/worlds.ts';
import type { Bridge } from '../../app/host/bridge.ts';

export type CopyState = 'fetching' | 'interrupted' | 'ready' | 'impossible';

/** The whole web page, kept in the browser for when there is no network. */
export interface OfflineCopy {
  readonly state: ReadonlySignal<CopyState>;
  /** Begins to fetch it, and from then on looks for updates. Call it when he shows that he means to stay. */
  keep(): void;
  /** Starting the download costs a few frames, so it does not start until the function that this returns is called. */
  postpone(): () => void;
  /** Whether a newer version has been fetched. A component that calls it is drawn again when one has. */
  hasUpdate(): boolean;
  /** Starts the newer version. False if another tab still needs the old one. */
  update(): Promise<boolean>;
}

/** What differs between the desktop and a browser. The build picks one, as `#platform` in package.json. */
export interface HostPlatform {
  readonly host: Bridge;
  readonly isDesktop: boolean;
  readonly linkTo?: (code: string) => string;
  readonly hasShareSheet?: () => boolean;
  /** In an exported game: the only worlds that it holds. */
  readonly worlds?: readonly World[];
  readonly offlineCopy?: OfflineCopy;
}
