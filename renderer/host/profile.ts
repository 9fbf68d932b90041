import { type Signal, signal } from '@preact/signals';
import type { SaveRequest } from '../../app/host/bridge.ts';
import type { DocumentName, Documents } from '../../app/profile/documents.ts';
import { host } from './host.ts';

/** The player's documents. Read them here; change them with `save`. */
export const stored = {} as { readonly [Name in DocumentName]: Signal<Documents[Name]> };

/** A disk that stays full is reported once, not at every save. */
const lastFailures = new Map<DocumentName, string | null>();

let tell: (failure: string | null) => void;

export function openProfile(documents: Documents, onFailure: typeof tell): void {
  tell = onFailure;
  for (const [name, document] of Object.entries(documents)) Object.assign(stored, { [name]: signal(document) });
  host.onMessage((message) => message.type === 'stored' && changed(message.name, message.document));
}

/** The change holds for this sitting even if it cannot be written. */
export async function save<Name extends DocumentName>(name: Name, change: Partial<Documents[Name]>): Promise<void> {
  const failure = await host.request('save', changed(name, change));
  if (failure !== lastFailures.get(name)) tell(failure);
  lastFailures.set(name, failure);
}

/** A save with no wait for the disk, for the middle of play. It is written if the window closes or crashes. */
export function checkpoint<Name extends DocumentName>(name: Name, change: Partial<Documents[Name]>): void {
  void host.request('checkpoint', changed(name, change));
}

function changed<Name extends DocumentName>(name: Name, change: Partial<Documents[Name]>): SaveRequest {
  const document = { ...stored[name].peek(), ...change };
  stored[name].value = document;
  return { name, document } as SaveRequest;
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
