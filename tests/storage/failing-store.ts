import { PathMap } from '../../app/storage/key-value-store.ts';

/** Stands in for a disk that fills up: after `writesLeft` writes, each fails as Node's does. Deleting still works. */
export class FailingStore extends PathMap {
  writesLeft = Infinity;
  writes = 0;

  set(path, bytes) {
    if (this.writesLeft <= 0) throw Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
    this.writesLeft--;
    this.writes++;
    return super.set(path, bytes);
  }
}
