/** Ricky's outfits, each with the number of gems from shipped levels that unlocks it. */
export const OUTFITS = { sailor: 5, tinker: 15, jungle: 30, astronomer: 50 } as const;
export type Outfit = keyof typeof OUTFITS;
