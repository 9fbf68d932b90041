import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../host/bridge.ts';

export interface MenuActions {
  readonly send: (command: MenuCommand) => void;
  readonly openFile: () => void;
  readonly openFolder: () => void;
  readonly openLog: () => void;
  readonly setMuted: (muted: boolean) => void;
}

export function makeAppMenu({ send, openFile, openFolder, openLog, setMuted }: MenuActions): Menu {
  const isMac = process.platform === 'darwin';
  const item = (id: MenuCommand, label: string, accelerator: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => send(id),
  });
  app.setAboutPanelOptions({
    applicationName: app.name,
    applicationVersion: app.getVersion(),
    copyright: 'MIT licence. The fonts Press Start 2P and Fusion Pixel are under the SIL Open Font License.',
  });

  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&Game',
      submenu: [
        item('title', '&Main Menu', 'CmdOrCtrl+N'),
        item('practice', 'P&ractice', 'CmdOrCtrl+L'),
        item('workshop', '&Workshop', 'CmdOrCtrl+E'),
        item('high-scores', '&High Scores', 'CmdOrCtrl+T'),
        item('settings', '&Settings', 'CmdOrCtrl+,'),
        item('pause', '&Pause', 'CmdOrCtrl+P'),
        { type: 'separator' },
        { id: 'open', label: '&Open Level, Pack or Replay…', accelerator: 'CmdOrCtrl+O', click: openFile },
        { id: 'folder', label: 'Open Levels &Folder', click: openFolder },
        { type: 'separator' },
        isMac ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' },
      ],
    },
    // On macOS, copying and pasting in a text field work only through this menu.
    ...(isMac ? [{ role: 'editMenu' } as const] : []),
    {
      label: '&View',
      submenu: [
        { id: 'fullscreen', role: 'togglefullscreen' },
        {
          id: 'mute',
          label: '&Mute',
          type: 'checkbox',
          accelerator: 'CmdOrCtrl+Shift+M',
          click: ({ checked }) => setMuted(checked),
        },
      ],
    },
    {
      role: 'help',
      submenu: [
        item('help', 'How to &Play', 'F1'),
        { id: 'log', label: 'Open Error &Log', click: openLog },
        ...(isMac ? [] : [{ role: 'about' } as const]),
      ],
    },
  ]);
}
