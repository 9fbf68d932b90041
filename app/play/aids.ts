import { type Assist, NO_ASSISTS } from '../game/assists.ts';
import type { ResultMark } from '../profile/documents.ts';

/** The slowdown and assists that are on during a tick. A result is marked with those that it used. */
export interface Aids {
  readonly isSlowed: boolean;
  readonly assists: readonly Assist[];
}

export const UNAIDED: Aids = { isSlowed: false, assists: NO_ASSISTS };

export function marksOf({ isSlowed, assists }: Aids): ResultMark[] {
  return [...(isSlowed ? (['slowed'] as const) : []), ...(assists.length > 0 ? (['assisted'] as const) : [])];
}
