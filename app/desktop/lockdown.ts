import { readFile } from 'node:fs/promises';
import { extname } from 'node:path';
import { app, protocol, type Session } from 'electron';
import { bundleFileOf, SCHEME } from './app-url.ts';
import { CONTENT_POLICY } from './content-policy.ts';

/** Also the list of what may be served at all. */
const CONTENT_TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.ogg': 'audio/ogg',
  '.woff2': 'font/woff2',
};

/** Must run before the app is ready. */
export function lockDownApp(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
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
  session.protocol.handle(SCHEME, async ({ url }) => {
    const file = bundleFileOf(url, bundleFolder);
    const type = file && CONTENT_TYPES[extname(file)];
    const body = file && type ? await readFile(file).catch(() => undefined) : undefined;
    if (!body || !type) return new Response(null, { status: 404 });
    return new Response(body, {
      headers: { 'content-type': type, 'content-security-policy': `${CONTENT_POLICY}; frame-ancestors 'none'` },
    });
  });
}
