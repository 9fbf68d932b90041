// A name that the player did not type is stored in English, like the other words of the file formats, and is translated
// when it is shown. So it follows the language, his own and that of whoever he sends it to.

import { ENGLISH, type TextId, t } from './catalogue.ts';

export function storedName(id: TextId): string {
  return ENGLISH.messages[id] as string;
}

/** A stored name in the present language if it is one of these defaults, and otherwise as it is. */
export function shownName(name: string, defaults: readonly TextId[]): string {
  const id = defaults.find((each) => storedName(each) === name);
  return id ? t(id) : name;
}
