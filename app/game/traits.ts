/** What a cell is like now, as bits. Movement can learn nothing else about a cell. */
export type Traits = number;

export const NO_TRAITS = 0;
/** Ground, a belt, a standing bridge or a shut block. */
export const FIRM = 1;
export const LADDER = 2;
export const ROPE = 4;
export const RUNS_LEFT = 8;
export const RUNS_RIGHT = 16;
/** It keeps crates out, though it is not solid. */
export const BARS_CRATES = 32;
export const CRATE = 64;
export const BARS_ROBOT = 128;
export const ROBOT = 256;
/** A mechanism that feels what is in its cell. It is asked whenever everything has come to rest. */
export const SENSOR = 512;
/** A floor that goes once he has been on it and left. */
export const FRAGILE = 1024;

export const SOLID = FIRM | CRATE | ROBOT;
