import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { Protocol } from 'electron';
import { CONTENT_POLICY } from '../host/content-policy.ts';
import { bundleFileOf, SCHEME } from './app-url.ts';

/** Also the list of what may be served at all. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.ogg': 'audio/ogg',
  '.woff2': 'font/woff2',
};

const HEADERS = { 'content-security-policy': `${CONTENT_POLICY}; frame-ancestors 'none'` };

export function serveBundle(protocol: Protocol, bundleFolder: string): void {
  const find = (url: string): { data: Buffer<ArrayBuffer>; mimeType: string } | undefined => {
    const file = bundleFileOf(url, bundleFolder);
    const mimeType = file && CONTENT_TYPES[extname(file)];
    return file && mimeType && existsSync(file) ? { data: readFileSync(file), mimeType } : undefined;
  };

  // It is deprecated, but used for as long as Electron has it: `handle` loads all of Node's fetch, which adds a tenth to
  // the time that the game takes to start.
  if (typeof protocol.registerBufferProtocol === 'function') {
    protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
      const found = find(url);
      respond(found ? { ...found, headers: HEADERS } : { data: Buffer.alloc(0), statusCode: 404 });
    });
    return;
  }
  protocol.handle(SCHEME, ({ url }) => {
    const found = find(url);
    if (!found) return new Response(null, { status: 404 });
    return new Response(found.data, { headers: { ...HEADERS, 'content-type': found.mimeType } });
  });
}
