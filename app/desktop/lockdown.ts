import { existsSync, readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { app, protocol, type Session } from 'electron';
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

/** Must run before the app is ready. */
export function lockDownApp(): void {
  protocol.registerSchemesAsPrivileged([
    {
      scheme: SCHEME,
      privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true, codeCache: true },
    },
  ]);
  // The game needs no network, so even Chromium's own requests find no proxy and no host.
  app.commandLine.appendSwitch('no-proxy-server');
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');

  app.on('session-created', (session) => {
    // Turning the spell checker off is not enough to stop it fetching a dictionary.
    session.setSpellCheckerLanguages([]);
    session.setSpellCheckerEnabled(false);
  });
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-frame-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
}

/** The session serves the bundle and nothing else. */
export function lockDownSession(session: Session, bundleFolder: string): void {
  session.setPermissionRequestHandler((_contents, _permission, grant) => grant(false));
  session.setPermissionCheckHandler(() => false);
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    (_, decide) => decide({ cancel: true }),
  );
  // The newer `protocol.handle` loads all of Node's fetch, which adds a tenth to the time that the game takes to start.
  session.protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const file = bundleFileOf(url, bundleFolder);
    const mimeType = file && CONTENT_TYPES[extname(file)];
    const data = file && mimeType && existsSync(file) && readFileSync(file);
    const headers = { 'content-security-policy': `${CONTENT_POLICY}; frame-ancestors 'none'` };
    respond(data ? { data, mimeType, headers } : { data: Buffer.alloc(0), statusCode: 404 });
  });
}
