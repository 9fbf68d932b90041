import fc from 'fast-check';

/** The bytes with a few stretches overwritten, dropped or added, and perhaps cut off. */
export function damaged(bytes) {
  const likely = fc.constantFrom(...Buffer.from('\n\r\t ,;"0-XKD9'));
  const edit = fc.tuple(fc.nat(bytes.length), fc.nat(30), fc.array(fc.oneof(likely, fc.nat(255))));
  return fc.tuple(fc.array(edit, { minLength: 1, maxLength: 5 }), fc.nat(4 * bytes.length)).map(([edits, end]) => {
    const result = [...bytes];
    for (const [start, dropped, added] of edits) result.splice(start, dropped, ...added);
    return Buffer.from(result.slice(0, end));
  });
}
