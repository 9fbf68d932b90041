import { IntlMessageFormat } from 'intl-messageformat';
import english from '../../locales/en.json' with { type: 'json' };

/** The name of a message in locales/. Tables hold these, and look them up only when they are shown. */
export type TextId = keyof typeof english;

export interface Catalogue {
  readonly language: string;
  readonly messages: Readonly<Partial<Record<TextId, string>>>;
  /** The shipped packs' and levels' own words, by their English. */
  readonly shipped: Readonly<Record<string, string>>;
}

export const ENGLISH: Catalogue = { language: 'en', messages: english, shipped: {} };

let inUse = { value: ENGLISH };

// It would list every locale that the system knows, which takes a whole frame, for `resolvedOptions` alone.
IntlMessageFormat.resolveLocale = () => undefined;

/** By the language and the message. */
const compiled = new Map<string, IntlMessageFormat>();

/** The page keeps it in a signal, so that whatever shows words is drawn again in a new language. */
export function keepCatalogueIn(box: { value: Catalogue }): void {
  box.value = inUse.value;
  inUse = box;
}

export function speak(catalogue: Catalogue): void {
  if (inUse.value.language !== catalogue.language) inUse.value = catalogue;
}

export function language(): string {
  return inUse.value.language;
}

function sourceOf(id: TextId): string {
  return inUse.value.messages[id] ?? english[id];
}

/** A message as its parts, for values that are not text. */
export function messageParts<Part>(id: TextId, values: Record<string, Part | string | number>): (Part | string)[] {
  const key = `${language()} ${id}`;
  const message = compiled.get(key) ?? new IntlMessageFormat(sourceOf(id), language(), undefined, { ignoreTag: true });
  compiled.set(key, message);
  return message.formatToParts<Part>(values).map(({ value }) => value);
}

/** The words for a message. Values are put in as they are, and never read as a message themselves. */
export function t(id: TextId, values?: Record<string, string | number>): string {
  return values ? messageParts(id, values).join('') : sourceOf(id);
}

/** A name, hint or other line from a shipped pack. Never give it a player's text. */
export function shippedWords(inEnglish: string): string {
  const { shipped } = inUse.value;
  return Object.hasOwn(shipped, inEnglish) ? (shipped[inEnglish] as string) : inEnglish;
}
