import { type Signal, signal } from '@preact/signals';
import type { SaveRequest } from '../../app/desktop/bridge.ts';
import type { DocumentName, Documents } from '../../app/profile/documents.ts';
import { tell } from '../shell/notices.tsx';
import { host } from './host.ts';

/** The player's documents. Read them here; change them with `save`. */
export const stored = {} as { readonly [Name in DocumentName]: Signal<Documents[Name]> };

/** A disk that stays full is reported once, not at every save. */
const lastFailures = new Map<DocumentName, string | null>();

export function openProfile(documents: Documents): void {
  for (const [name, document] of Object.entries(documents)) Object.assign(stored, { [name]: signal(document) });
}

/** The change holds for this sitting even if it cannot be written. */
export async function save<Name extends DocumentName>(name: Name, change: Partial<Documents[Name]>): Promise<void> {
  const document = { ...stored[name].peek(), ...change };
  stored[name].value = document;
  const failure = await host.request('save', { name, document } as SaveRequest);
  if (failure !== lastFailures.get(name)) tell(failure);
  lastFailures.set(name, failure);
}

/** A copy of a document's table with one entry set, or removed. */
export function withEntry<Entry>(
  table: Readonly<Record<string, Entry>>,
  id: string,
  entry: Entry | undefined,
): Record<string, Entry> {
  const { [id]: _, ...others } = table;
  return entry === undefined ? others : { ...others, [id]: entry };
}
