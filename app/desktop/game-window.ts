import { join } from 'node:path';
import { app, BrowserWindow, screen } from 'electron';
import { PAGE_URL } from './app-url.ts';
import { VIEW_SIZE } from './bridge.ts';
import { bestWindowSize } from './window-size.ts';

export function openGameWindow(distFolder: string): BrowserWindow {
  const window = new BrowserWindow({
    ...bestWindowSize(screen.getPrimaryDisplay()),
    minWidth: VIEW_SIZE.width,
    minHeight: VIEW_SIZE.height,
    useContentSize: true,
    title: app.name,
    icon: join(distFolder, 'renderer', 'icon.png'),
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
  window.on('enter-full-screen', () => window.setMenuBarVisibility(false));
  window.on('leave-full-screen', () => window.setMenuBarVisibility(true));
  void window.loadURL(PAGE_URL);
  return window;
}
