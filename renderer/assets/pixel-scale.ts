import { createContext } from 'preact';

/** Device pixels to an art pixel. It need not be whole. */
export const PixelScale = createContext(1);
