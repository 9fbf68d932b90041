import type { Bridge } from '../../app/desktop/bridge.ts';

/** Files, dialogs and the window: all that the page cannot do for itself. */
export const host: Bridge = (window as unknown as { ricky: Bridge }).ricky;
