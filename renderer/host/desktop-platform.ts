import type { Bridge } from '../../app/host/bridge.ts';
import type { HostPlatform } from './platform.ts';

/** The build fills this in from `RICKY_PAGE_URL`, or leaves it empty. */
declare const PUBLISHED_PAGE_URL: string;

export const platform: HostPlatform = {
  host: (window as unknown as { ricky: Bridge }).ricky,
  isDesktop: true,
  linkTo: PUBLISHED_PAGE_URL ? (code) => `${PUBLISHED_PAGE_URL}#${code}` : undefined,
  hasShareSheet: () => navigator.userAgent.includes('Macintosh'),
};
