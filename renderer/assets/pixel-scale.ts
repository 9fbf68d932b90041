import { createContext } from 'preact';

/** Device pixels to an art pixel. */
export const PixelScale = createContext(1);
