import type { HostPlatform } from '../host/platform.ts';
import { offlineCopy } from './offline.ts';
import { WebHost } from './web-host.ts';

export const platform: HostPlatform = {
  host: new WebHost(),
  isDesktop: false,
  linkTo: (code) => new URL(`#${code}`, location.href).href,
  hasShareSheet: () => 'share' in navigator,
  offlineCopy,
};
