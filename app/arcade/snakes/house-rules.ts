/** What families agree on before they begin. Any board can be played under any of them. */
export const HOUSE_RULES = ['exact-finish', 'six-again'] as const;
export type HouseRule = (typeof HOUSE_RULES)[number];
