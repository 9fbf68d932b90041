import { deflateRawSync } from 'node:zlib';

/** A module for the web page whose default export is this value, deflated. Not every host compresses what it serves. */
export function packedModule(value: unknown): string {
  const packed = deflateRawSync(JSON.stringify(value), { level: 9 }).toString('base64');
  return `import { unpackJson } from '/web/unpack-json.ts';\nexport default unpackJson('${packed}');`;
}
