import { platform } from '#platform';
import type { World } from '../../app/game/worlds.ts';
import type { Bridge } from '../../app/host/bridge.ts';
import type { HostPlatform } from './platform.ts';

/** Files, dialogs and the window: all that the page cannot do for itself. */
export const host: Bridge = platform.host;

/** False in a browser, which has no folder to show and nothing to quit. */
export const isDesktop: boolean = platform.isDesktop;

/** The link that opens a code. A desktop game that was built without the web page's address shares the code itself. */
export const linkTo: HostPlatform['linkTo'] = platform.linkTo;

export const hasShareSheet = (): boolean => platform.hasShareSheet?.() ?? false;

/** Whether this game can both send a challenge and open the answer. */
export const canShare: boolean = isDesktop || linkTo !== undefined;

/** Only the web page has one. */
export const offlineCopy: HostPlatform['offlineCopy'] = platform.offlineCopy;

/** True in a pack's own game. The build knows it, and leaves out whatever it guards. */
export const isExported = import.meta.env.MODE === 'exported';

/** This world or tune, unless an exported game lacks it. Then its first world stands in. */
export function inThisGame<Name extends string>(wanted: Name): Name | World {
  const { worlds } = platform;
  return !worlds || worlds.some((world) => world === wanted) ? wanted : (worlds[0] ?? wanted);
}
