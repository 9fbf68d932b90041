import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch.ts';

const PRIVATELY = ['--user', '--map-root-user', '--mount'];

/** Linux lets anyone mount a disk in a namespace of their own, unless that is switched off. */
export const canMountDisks = spawnSync('unshare', [...PRIVATELY, 'true']).status === 0;

/** A real file system of 256 KiB. It belongs to a process of its own, so no mount can outlive the test. */
export async function smallDisk() {
  const mountPoint = scratchFolder();
  const script = 'mount -t tmpfs -o size=256k tmpfs "$0" && echo ready && exec cat';
  const holder = spawn('unshare', [...PRIVATELY, 'sh', '-c', script, mountPoint]);
  onTestFinished(() => void holder.stdin.end());
  await once(holder.stdout, 'data');
  const path = `/proc/${holder.pid}/root${mountPoint}`;
  const filler = join(path, 'filler');
  return {
    path,
    fill(bytesLeft) {
      const { bavail, bsize } = statfsSync(path);
      writeFileSync(filler, Buffer.alloc(bavail * bsize - bytesLeft));
    },
    free: () => rmSync(filler),
    makeReadOnly() {
      const inside = ['--target', `${holder.pid}`, '--user', '--mount', '--preserve-credentials'];
      execFileSync('nsenter', [...inside, 'mount', '--options-source=disable', '-o', 'remount,ro', mountPoint]);
    },
  };
}
