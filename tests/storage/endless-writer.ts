// A process for kills.test.ts to kill. It saves ever higher numbers, and prints each once the store has confirmed it.
import { writeSync } from 'node:fs';
import { DiskFolder } from '../../app/storage/disk-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';

const store = new ProfileStore(new DiskFolder(process.argv[2]));
// Large, so that a kill often lands between the first byte and the last.
const text = 'H'.repeat(500_000);

for (let number = Number(process.argv[3]); ; number++) {
  const entry = { owner: `${number}`, order: 0, fileName: '', text, saved: null, copies: 0 };
  store.apply([{ to: 'draft', key: 'mine', entry, replaces: [] }]);
  writeSync(1, `${number}\n`);
}
