import { board, sampleLevel } from '../support/boards.ts';

export const GROUND = '--------------------';

/** Won by holding right, in 77 ticks. */
export const STROLL = { ...sampleLevel('stroll'), name: 'Stroll' };
/** Won by holding right too, a little later. */
export const LONGER_STROLL = { ...board('X...K......D', GROUND), name: 'Longer stroll' };
/** Holding right takes the key, and then falls off the board. */
export const CLIFF = { ...board('DX.K', '----'), name: 'Cliff' };
/** It can be won, but not after going right. */
export const PIT = { ...board('DKX', '-----.--------------', GROUND), name: 'Pit' };
export const LADDER = { ...sampleLevel('ladder'), name: 'Ladder' };
export const DODGE = { ...sampleLevel('dodge'), name: 'Dodge' };
