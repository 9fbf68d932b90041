import type { Bridge } from '../../app/desktop/bridge.ts';

/** Files, dialogs and the window: all that the page cannot do for itself. */
export const host: Bridge = (window as unknown as { ricky: Bridge }).ricky;

/** False in a browser, which has no folder to show and nothing to quit. */
export const isDesktop: boolean = true;

/** In a browser, a link that opens the level ready to play. It throws a RangeError, in a player's words, past the size limit. */
export const linkTo: ((levelText: string) => string) | undefined = undefined;
