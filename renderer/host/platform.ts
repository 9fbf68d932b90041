import type { World } from '../../app/game/worlds.ts';
import type { Bridge } from '../../app/host/bridge.ts';

/** What differs between the desktop and a browser. The build picks one, as `#platform` in package.json. */
export interface HostPlatform {
  readonly host: Bridge;
  readonly isDesktop: boolean;
  readonly linkTo?: (code: string) => string;
  /** In an exported game: the only worlds that it holds. */
  readonly worlds?: readonly World[];
  readonly onPlay?: () => void;
}
