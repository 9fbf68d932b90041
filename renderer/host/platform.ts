import type { Bridge, Failure } from '../../app/host/bridge.ts';

/** What differs between the desktop and a browser. The build picks one, as `#platform` in package.json. */
export interface HostPlatform {
  readonly host: Bridge;
  readonly isDesktop: boolean;
  readonly linkTo?: (levelText: string) => { readonly link: string } | Failure;
  readonly onPlay?: () => void;
}
