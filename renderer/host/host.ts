import { platform } from '#platform';
import type { Bridge } from '../../app/desktop/bridge.ts';

/** Files, dialogs and the window: all that the page cannot do for itself. */
export const host: Bridge = platform.host;

/** False in a browser, which has no folder to show and nothing to quit. */
export const isDesktop: boolean = platform.isDesktop;

/** In a browser, a link that opens the level. Past the size limit it throws a RangeError in a player's words. */
export const linkTo: ((levelText: string) => string) | undefined = platform.linkTo;
