// On Linux a file's name is bytes, and a zip from Windows often leaves names that are not UTF-8. Each byte above 127 of
// such a name is held as a lone surrogate, as in Python's "surrogateescape", so that the file can still be opened.

import { isUtf8 } from 'node:buffer';
import { dirname } from 'node:path';

const ESCAPE_BASE = 0xdc00;
const ESCAPED_BYTE = /([\udc80-\udcff])/u;

export function nameFromBytes(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString();
  return String.fromCharCode(...[...bytes].map((byte) => (byte < 0x80 ? byte : ESCAPE_BASE + byte)));
}

/** The path in the form that Node's file functions need. */
export function osPath(path: string): string | Buffer {
  if (isUtf8Path(path)) return path;
  const bytesOf = (part: string): Buffer =>
    isUtf8Path(part) ? Buffer.from(part) : Buffer.of(part.charCodeAt(0) - ESCAPE_BASE);
  return Buffer.concat(path.split(ESCAPED_BYTE).map(bytesOf));
}

export function isUtf8Path(path: string): boolean {
  return !ESCAPED_BYTE.test(path);
}

/** The path itself, or else the nearest folder above it that a library which takes only strings can reach. */
export function nearestUtf8Path(path: string): string {
  return isUtf8Path(path) ? path : nearestUtf8Path(dirname(path));
}
