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

/** Chromium's ERR_FILE_NOT_FOUND. */
const FILE_NOT_FOUND = -6;

export function serveBundle(protocol: Protocol, bundleFolder: string): void {
  const find = (url: string): { path: string; headers: Record<string, string> } | undefined => {
    const path = bundleFileOf(url, bundleFolder);
    const type = path && CONTENT_TYPES[extname(path)];
    if (!path || !type || !existsSync(path)) return undefined;
    return {
      path,
      headers: { 'content-type': type, 'content-security-policy': `${CONTENT_POLICY}; frame-ancestors 'none'` },
    };
  };

  // It is deprecated, but used for as long as Electron has it. It reads files off this thread, where `handle` also loads
  // all of Node's fetch, which adds a tenth to the time that the game takes to start.
  if (typeof protocol.registerFileProtocol === 'function') {
    protocol.registerFileProtocol(SCHEME, ({ url }, respond) => respond(find(url) ?? { error: FILE_NOT_FOUND }));
    return;
  }
  protocol.handle(SCHEME, ({ url }) => {
    const found = find(url);
    return found ? new Response(readFileSync(found.path), { headers: found.headers }) : Response.error();
  });
}
