import { deflateSync } from 'node:zlib';
import crc32 from 'crc-32';
import type { PNG } from 'pngjs';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
const [BIT_DEPTH, INDEXED_COLOUR] = [8, 3];

/** A PNG with a palette, which is a third smaller and which pngjs cannot write. Undefined if it has too many colours. */
export function indexedPng({ width, height, data }: PNG): Buffer | undefined {
  const palette = new Map<number, number>();
  // Each row begins with a byte that says it is unfiltered.
  const rows = Buffer.alloc((width + 1) * height);
  for (let pixel = 0; pixel < width * height; pixel++) {
    const rgba = data.readUInt32BE(pixel * 4);
    if (!palette.has(rgba)) palette.set(rgba, palette.size);
    rows[pixel + Math.floor(pixel / width) + 1] = palette.get(rgba) as number;
  }
  if (palette.size > 2 ** BIT_DEPTH) return undefined;
  const colours = [...palette.keys()];
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', [...word(width), ...word(height), BIT_DEPTH, INDEXED_COLOUR, 0, 0, 0]),
    chunk(
      'PLTE',
      colours.flatMap((rgba) => word(rgba).slice(0, 3)),
    ),
    chunk(
      'tRNS',
      colours.map((rgba) => rgba & 0xff),
    ),
    chunk('IDAT', deflateSync(rows, { level: 9 })),
    chunk('IEND', []),
  ]);
}

function chunk(type: string, bytes: ArrayLike<number>): Buffer {
  const body = Buffer.concat([Buffer.from(type), Uint8Array.from(bytes)]);
  return Buffer.concat([Buffer.from(word(bytes.length)), body, Buffer.from(word(crc32.buf(body)))]);
}

function word(value: number): number[] {
  return [24, 16, 8, 0].map((shift) => (value >>> shift) & 0xff);
}
