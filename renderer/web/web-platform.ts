import type { HostPlatform } from '../host/platform.ts';
import { makeLevelLink } from './level-link.ts';
import { keepPageOffline } from './offline.ts';
import { WebHost } from './web-host.ts';

export const platform: HostPlatform = {
  host: new WebHost(),
  isDesktop: false,
  linkTo: (levelText) => makeLevelLink(levelText, location.href),
  onPlay: keepPageOffline,
};
