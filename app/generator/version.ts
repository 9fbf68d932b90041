/** It goes up whenever a seed would give a different level. The tests pin a few, and so tell when. */
export const GENERATOR_VERSION = 2;
