import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { makePackZip, parsePackZip } from '../../app/storage/pack-zip.ts';
import { damaged } from '../formats/damage.ts';
import { fixtureBytes } from '../support/boards.ts';

const MIB = 2 ** 20;
const fixture = (name) => fixtureBytes(`packs/${name}.zip`);
const contentsOf = ({ packs }) => packs.flatMap(({ files }) => files.map(({ bytes }) => `${Buffer.from(bytes)}`));
const zipOf = (count, nameOf, bytes = strToU8('H')) =>
  Buffer.from(
    zipSync(Object.fromEntries(Array.from({ length: count }, (_, index) => [nameOf(index), bytes])), {
      level: 0,
    }),
  );

/** Rewrites the unpacked size of every file in the zip's list, and leaves the files alone. */
function claiming(size, zip) {
  for (let at = zip.indexOf('PK\x01\x02'); at >= 0; at = zip.indexOf('PK\x01\x02', at + 1)) {
    zip.writeUInt32LE(size, at + 24);
  }
  return zip;
}

test('any files come back from their zip byte for byte', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.uint8Array({ size: 'large' }), { minLength: 1 }), async (files) => {
      const levels = files.map((bytes, index) => ({ fileName: `level${index}.txt`, bytes }));
      expect(await parsePackZip(makePackZip('Пещеры', levels))).toEqual({
        hasLostNames: false,
        packs: [{ name: 'Пещеры', files: levels }],
        skipped: [],
      });
    }),
    { numRuns: 50 },
  );
});

test.each([
  ['over 1 MiB', () => zipSync({ 'level1.txt': new Uint8Array(MIB + 1) })],
  [
    'over 64 MiB',
    () =>
      claiming(
        MIB,
        zipOf(65, (index) => `level${index}.txt`, new Uint8Array(2048)),
      ),
  ],
  ['over 10000 levels', () => zipOf(10_001, (index) => `level${index}.txt`)],
  ['over 100 packs', () => zipOf(101, (index) => `${index}/level1.txt`)],
  ['over 30000 files', () => zipOf(30_001, (index) => `${index}.png`)],
  ['no levels', () => zipOf(3, (index) => `${index}.png`)],
  ['no levels', () => zipOf(0)],
  ['password', () => fixture('password')],
  ['kind of compression', () => fixture('bzip2')],
])('a zip is refused, and the message says "%s"', async (words, make) => {
  expect((await parsePackZip(make())).failure).toContain(words);
});

test('a level at the size limit is unpacked, and one that is larger than it claims is not', async () => {
  const zip = Buffer.from(zipSync({ 'level1.txt': new Uint8Array(MIB) }));
  expect((await parsePackZip(zip)).packs[0].files[0].bytes).toHaveLength(MIB);
  expect((await parsePackZip(claiming(500, zip))).failure).toContain('damaged');
});

test.each(['stored', 'loose-files', 'macos-style'])(
  '%s.zip with any one byte wrong never gives another level',
  async (name) => {
    const zip = fixture(name);
    const whole = contentsOf(await parsePackZip(zip)).sort();
    for (let at = 0; at < zip.length; at++) {
      const parsed = await parsePackZip(zip.map((byte, index) => (index === at ? byte ^ 1 : byte)));
      if (!parsed.failure) expect(contentsOf(parsed).sort(), `byte ${at}`).toEqual(whole);
    }
  },
);

test('a zip cut off anywhere is refused', async () => {
  const zip = fixture('loose-files');
  for (let end = 0; end < zip.length; end++)
    expect((await parsePackZip(zip.subarray(0, end))).failure).toContain('cut off');
});

test.each(['stored', 'zip64', 'macos-style'])('damaged, %s.zip gives a message or the same levels', async (name) => {
  const whole = contentsOf(await parsePackZip(fixture(name))).sort();
  await fc.assert(
    fc.asyncProperty(damaged(fixture(name)), async (zip) => {
      const parsed = await parsePackZip(zip);
      if (!parsed.failure) expect(contentsOf(parsed).sort()).toEqual(whole);
    }),
    { numRuns: 300 },
  );
});

test("a level that holds another level's bytes is damaged, though the zip lists that checksum", async () => {
  const zip = Buffer.from(zipSync({ 'level1.txt': strToU8('first'), 'level2.txt': strToU8('other') }, { level: 0 }));
  zip.write('other', zip.indexOf('first'));
  expect((await parsePackZip(zip)).failure).toContain('damaged');
});

test('two folders whose names are not UTF-8 stay two packs', async () => {
  const text = zipOf(2, (index) => `Caf${index}/level1.txt`).toString('latin1');
  const zip = Buffer.from(text.replaceAll('Caf0', 'Caf\xE8').replaceAll('Caf1', 'Caf\xE9'), 'latin1');
  expect((await parsePackZip(zip)).packs).toMatchObject([{ name: '' }, { name: '' }]);
});
