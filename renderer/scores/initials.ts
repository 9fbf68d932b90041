import { INITIALS_ALPHABET, INITIALS_LENGTH } from '../../app/profile/high-scores.ts';
import type { Press } from '../input/presses.ts';

export type Typed = Pick<Press, 'action' | 'key'> & Partial<Press>;

export interface Initials {
  readonly text: string;
  /** The character that blinks; one past the last is the button that signs. */
  readonly cursor: number;
}

/** The initials after a press, or undefined if the press does not edit them. Typing goes by character, not by key. */
export function editInitials({ text, cursor }: Initials, { action, key, usKey = '' }: Typed): Initials | undefined {
  const put = (at: number, character: string): string => [...text].with(at, character).join('');
  const last = INITIALS_LENGTH - 1;
  // É types as E. A letter of another script, or a sign on a digit's key, types what that key has on a US keyboard.
  const typed = [key.normalize('NFD').replace(/\p{M}/gu, ''), usKey]
    .map((character) => character.toUpperCase())
    .find((character) => character.length === 1 && INITIALS_ALPHABET.includes(character));
  if (typed) {
    return cursor > last ? { text, cursor } : { text: put(cursor, typed), cursor: cursor + 1 };
  }
  if (key === 'Backspace' || action === 'left' || action === 'back') return { text, cursor: Math.max(cursor - 1, 0) };
  if (action === 'right') return { text, cursor: Math.min(cursor + 1, INITIALS_LENGTH) };
  if (action !== 'up' && action !== 'down') return undefined;
  if (cursor > last) return { text, cursor };
  const index = INITIALS_ALPHABET.indexOf(text.charAt(cursor)) + (action === 'up' ? 1 : -1);
  return { text: put(cursor, INITIALS_ALPHABET.at(index % INITIALS_ALPHABET.length) ?? ''), cursor };
}
