import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../locales/en.json' with { type: 'json' };

/** The name of a message in locales/. Tables hold these, and look them up only when they are shown. */
export type TextId = keyof typeof english;

export const LANGUAGE = 'en';

const compiled = new Map<TextId, IntlMessageFormat>();

/** A message as its pieces, for values that are not text. */
export function piecesOf<Piece>(id: TextId, values: Record<string, Piece | string | number>): (Piece | string)[] {
  const message = compiled.get(id) ?? new IntlMessageFormat(english[id], LANGUAGE, undefined, { ignoreTag: true });
  compiled.set(id, message);
  return message.formatToParts<Piece>(values).map(({ value }) => value);
}

/** The words for a message. Values are put in as they are, and never read as a message themselves. */
export function t(id: TextId, values?: Record<string, string | number>): string {
  return values ? piecesOf(id, values).join('') : english[id];
}
