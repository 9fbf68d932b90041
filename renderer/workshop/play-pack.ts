import { createContext } from 'preact';

/** Begins an adventure in the current pack. It comes through a context, since the workshop may not import the menus. */
export const PlayPack = createContext<(() => void) | undefined>(undefined);
