import { batch, type Signal, signal } from '@preact/signals';
import type { Change } from '../../app/profile/changes.ts';
import { type DocumentName, type Documents, FRESH_DOCUMENTS, type Settings } from '../../app/profile/documents.ts';
import { applyChanges, type Profile, type ProfileData } from '../../app/profile/profile.ts';
import type { StoredKind } from '../../app/profile/read-document.ts';
import { newId } from '../../app/storage/new-id.ts';
import { host } from './host.ts';

/** The player's documents, each a signal. They are a new player's until `openProfile`. Change them through `profile`. */
export const stored = Object.fromEntries(
  Object.entries(FRESH_DOCUMENTS).map(([name, document]) => [name, signal(document)]),
) as { readonly [Name in DocumentName]: Signal<Documents[Name]> };

let data: ProfileData = { documents: { ...FRESH_DOCUMENTS }, records: new Map() };
let tell: (failure: string | null) => void;
const recordChanges = signal(0);
/** A disk that stays full is reported once, not at every save. */
const lastFailures = new Map<StoredKind, string | null>();

/** A component that reads from it is drawn again when that changes. */
export const profile: Profile = {
  read: (name) => stored[name].value,
  recordOf(levelId) {
    recordChanges.value;
    return data.records.get(levelId);
  },
  async save(change) {
    show(change);
    const failure = await host.request('save', change);
    if (failure !== lastFailures.get(change.to)) tell(failure);
    lastFailures.set(change.to, failure);
    return !failure;
  },
  checkpoint(change) {
    show(change);
    void host.request('checkpoint', change);
  },
  newId,
};

export function openProfile(loaded: ProfileData, onFailure: typeof tell): void {
  [data, tell] = [{ documents: { ...loaded.documents }, records: new Map(loaded.records) }, onFailure];
  publish([...(Object.keys(stored) as DocumentName[]), 'level']);
  host.onMessage((message) => {
    if (message.type === 'stored') show(message.change);
    if (message.type === 'restoring') showChanges(message.changes);
  });
}

export function saveSettings(settings: Partial<Settings>): void {
  void profile.save({ to: 'settings', settings });
}

function showChanges(changes: readonly Change[]): void {
  applyChanges(data, changes);
  publish(new Set(changes.map((change) => change.to)));
}

function publish(kinds: Iterable<StoredKind>): void {
  batch(() => {
    for (const kind of kinds) {
      if (kind === 'level') recordChanges.value = recordChanges.peek() + 1;
      else stored[kind].value = data.documents[kind];
    }
  });
}

function show(change: Change): void {
  showChanges([change]);
}
