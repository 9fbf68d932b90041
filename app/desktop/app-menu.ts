import { app, Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../host/bridge.ts';
import { t } from '../text/catalogue.ts';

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
    copyright: t('app-menu.copyright'),
  });

  return Menu.buildFromTemplate([
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: t('app-menu.game'),
      submenu: [
        item('title', t('app-menu.title'), 'CmdOrCtrl+N'),
        item('practice', t('app-menu.practice'), 'CmdOrCtrl+L'),
        item('workshop', t('app-menu.workshop'), 'CmdOrCtrl+E'),
        item('high-scores', t('app-menu.high-scores'), 'CmdOrCtrl+T'),
        item('settings', t('app-menu.settings'), 'CmdOrCtrl+,'),
        item('pause', t('app-menu.pause'), 'CmdOrCtrl+P'),
        { type: 'separator' },
        { id: 'open', label: t('app-menu.open'), accelerator: 'CmdOrCtrl+O', click: openFile },
        { id: 'folder', label: t('app-menu.folder'), click: openFolder },
        { type: 'separator' },
        isMac ? { role: 'close' } : { role: 'quit', accelerator: 'Ctrl+Q' },
      ],
    },
    // On macOS, copying and pasting in a text field work only through this menu.
    ...(isMac ? [{ role: 'editMenu' } as const] : []),
    {
      label: t('app-menu.view'),
      submenu: [
        { id: 'fullscreen', role: 'togglefullscreen' },
        {
          id: 'mute',
          label: t('app-menu.mute'),
          type: 'checkbox',
          accelerator: 'CmdOrCtrl+Shift+M',
          click: ({ checked }) => setMuted(checked),
        },
      ],
    },
    {
      role: 'help',
      submenu: [
        item('help', t('app-menu.help'), 'F1'),
        { id: 'log', label: t('app-menu.log'), click: openLog },
        ...(isMac ? [] : [{ role: 'about' } as const]),
      ],
    },
  ]);
}
