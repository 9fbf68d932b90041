import { deflateRawSync } from 'node:zlib';

/** A module for the web page whose default export is this value, deflated. Not every host compresses what it serves. */
export function packedModule(value: unknown): string {
  return unpackingModule(packedJson(value));
}

export function packedJson(value: unknown): string {
  return deflateRawSync(JSON.stringify(value), { level: 9 }).toString('base64');
}

export function unpackingModule(packed: string): string {
  return `import { unpackJson } from '/web/unpack-json.ts';\nexport default /* @__PURE__ */ unpackJson('${packed}');`;
}
