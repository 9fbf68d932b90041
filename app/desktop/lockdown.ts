import { app, protocol, type Session } from 'electron';
import { SCHEME } from './app-url.ts';
import { serveBundle } from './serve-bundle.ts';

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

/** A gamepad does not keep the screen on by itself. */
const isAllowed = (permission: string): boolean => permission === 'screen-wake-lock';

/** The session serves the bundle and nothing else. */
export function lockDownSession(session: Session, bundleFolder: string): void {
  session.setPermissionRequestHandler((_contents, permission, grant) => grant(isAllowed(permission)));
  session.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
  session.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*', 'file://*/*'] },
    (_, decide) => decide({ cancel: true }),
  );
  serveBundle(session.protocol, bundleFolder);
}
