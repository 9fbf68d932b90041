const PAGE_HEADER_BYTES = 27;
const POSITION_AT = 6;
const FULL_SEGMENT = 255;

/** A Vorbis stream begins with this many packets that hold no sound. */
export const HEADER_PACKETS = 3;

/** The packets of an Ogg file that holds one stream, and the length of its sound in samples. */
export function readOgg(ogg: Uint8Array): { packets: Uint8Array[]; length: number } {
  const view = new DataView(ogg.buffer, ogg.byteOffset, ogg.byteLength);
  // A packet may go on in the next page, so the pages' contents are joined.
  const joined = new Uint8Array(ogg.length);
  const packets: Uint8Array[] = [];
  let [start, end, length] = [0, 0, 0];
  for (let at = 0; at < ogg.length; ) {
    length = view.getUint32(at + POSITION_AT, true);
    const table = at + PAGE_HEADER_BYTES;
    at = table + view.getUint8(table - 1);
    for (const size of ogg.subarray(table, at)) {
      joined.set(ogg.subarray(at, at + size), end);
      at += size;
      end += size;
      if (size === FULL_SEGMENT) continue;
      packets.push(joined.subarray(start, end));
      start = end;
    }
  }
  return { packets, length };
}
