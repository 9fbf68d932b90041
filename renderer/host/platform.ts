import type { Bridge } from '../../app/host/bridge.ts';

/** What differs between the desktop and a browser. The build picks one, as `#platform` in package.json. */
export interface HostPlatform {
  readonly host: Bridge;
  readonly isDesktop: boolean;
  readonly linkTo?: (code: string) => string;
  readonly onPlay?: () => void;
}
