import { appendFileSync, mkdirSync, renameSync, statSync } from 'node:fs';
import { dirname } from 'node:path';

const MAX_LOG_BYTES = 64 * 1024;
const MAX_ENTRY_LENGTH = 2000;

/** A small file of what went wrong. When it is full it becomes the one older log, and a new one begins. */
export class ErrorLog {
  constructor(readonly path: string) {}

  add(what: unknown): void {
    const text = what instanceof Error ? (what.stack ?? what.message) : String(what);
    // Indented, so that a line break in a player's text cannot pass for an entry of its own.
    this.append(`${new Date().toISOString()} ${text.slice(0, MAX_ENTRY_LENGTH).replace(/\r\n?|\n/g, '\n    ')}\n`);
  }

  /** So that there is something to open before the first error. */
  ensureExists(): void {
    this.append('');
  }

  private append(entry: string): void {
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      const size = statSync(this.path, { throwIfNoEntry: false })?.size ?? 0;
      if (entry && size > MAX_LOG_BYTES) renameSync(this.path, `${this.path}.old`);
      appendFileSync(this.path, entry);
    } catch {
      console.error(entry);
    }
  }
}
