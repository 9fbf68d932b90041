import { join } from 'node:path';
import { app, BrowserWindow, nativeImage, screen } from 'electron';
import { WIDE_VIEW_SIZE } from '../host/bridge.ts';
import type { LiveProfile } from '../host/live-profile.ts';
import { PAGE_URL } from './app-url.ts';
import { bestWindowSize, isWithinReach } from './window-size.ts';

const ICON_PX = 128;
const ICON_DELAY_MS = 800;
/** The wait for a page that never arrives. */
const PAGE_WAIT_MS = 2000;

/** It is hidden at first. */
export function openGameWindow(distFolder: string): BrowserWindow {
  const window = new BrowserWindow({
    ...bestWindowSize(screen.getPrimaryDisplay()),
    minWidth: WIDE_VIEW_SIZE.width,
    minHeight: WIDE_VIEW_SIZE.height,
    useContentSize: true,
    show: false,
    title: app.name,
    // Alt shows it, and its shortcuts always work. Drawing it would take several megabytes.
    autoHideMenuBar: true,
    backgroundColor: '#140f24',
    webPreferences: {
      preload: join(distFolder, 'desktop', 'preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      autoplayPolicy: 'no-user-gesture-required',
    },
  });
  // macOS takes its icon from the package. Elsewhere it can wait until the game has started.
  if (process.platform !== 'darwin') setTimeout(() => setIcon(window, distFolder), ICON_DELAY_MS);
  // On Linux a window comes back from being minimised with the focus, but its page does not.
  window.on('restore', () => window.webContents.focus());
  void window.loadURL(PAGE_URL);
  return window;
}

function setIcon(window: BrowserWindow, distFolder: string): void {
  const icon = nativeImage.createFromPath(join(distFolder, 'renderer', 'icon.png'));
  if (!window.isDestroyed()) window.setIcon(icon.resize({ width: ICON_PX }));
}

/** Resolves once the page has been read, by when it has asked for all that the title needs. */
export function filesServed(window: BrowserWindow): Promise<void> {
  return new Promise((resolve) => {
    window.webContents.once('dom-ready', () => resolve());
    setTimeout(resolve, PAGE_WAIT_MS);
  });
}

/** Restores the window's last place, and remembers its next. */
export function keepWindowPlacement(window: BrowserWindow, profile: LiveProfile): void {
  const { bounds, maximized, fullscreen } = profile.read('window');
  const workAreas = screen.getAllDisplays().map(({ workArea }) => workArea);
  window.on('close', () => {
    const placement = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      fullscreen: window.isFullScreen(),
    };
    profile.checkpoint({ to: 'window', placement });
  });

  if (bounds && isWithinReach(bounds, workAreas)) {
    // The first call sizes it by the scale of the screen that it leaves, and the second by that of the one it is on.
    window.setBounds(bounds);
    window.setBounds(bounds);
  }
  if (maximized) window.maximize();
  if (fullscreen) window.setFullScreen(true);
}
