import { FRESH_DOCUMENTS } from '../../app/profile/documents.ts';
import { applyChanges } from '../../app/profile/profile.ts';

let ids = 0;

/** A profile as the window holds one. `write` is its host, and says whether a change was written. */
export function memoryProfile(data = { documents: { ...FRESH_DOCUMENTS }, records: new Map() }, write = () => true) {
  return {
    data,
    read: (name) => data.documents[name],
    recordOf: (id) => data.records.get(id),
    async save(change) {
      applyChanges(data, [change]);
      return write(change, 'save');
    },
    checkpoint(change) {
      applyChanges(data, [change]);
      write(change, 'checkpoint');
    },
    newId: () => `id${++ids}`,
  };
}
