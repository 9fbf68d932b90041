import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../locales/en.json' with { type: 'json' };

/** How much longer than English a translation may be. */
const STRETCH = 1.3;

/** Doubles some of a text's vowels, evenly, until it is that much longer. */
function stretched(text) {
  let [letters, added] = [0, 0];
  return text.replace(/./g, (letter) => {
    letters++;
    const due = /[aeiou]/.test(letter) ? Math.round(letters * (STRETCH - 1)) - added : 0;
    added += due;
    return letter.repeat(1 + due);
  });
}

/** Only its words, and not the names of its values or cases. */
function stretchedMessage(message) {
  const literals = (parts) =>
    parts.flatMap((part) =>
      part.type === 0 ? [part] : Object.values(part.options ?? {}).flatMap(({ value }) => literals(value)),
    );
  const parsed = IntlMessageFormat.__parse(message, { ignoreTag: true, captureLocation: true });
  return literals(parsed).reduceRight(
    (text, { location: { start, end } }) =>
      text.slice(0, start.offset) + stretched(text.slice(start.offset, end.offset)) + text.slice(end.offset),
    message,
  );
}

export const STRETCHED = Object.fromEntries(
  Object.entries(english).map(([id, message]) => [id, stretchedMessage(message)]),
);
