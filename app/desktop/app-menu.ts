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

export function makeAppMenu({ send, openFile, openFolder, openLog, setMuted }: MenuActions, isMuted: boolean): Menu {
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
    ...(isMac ? [macAppMenu()] : []),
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
        isMac
          ? { role: 'close', label: t('watch.close') }
          : { role: 'quit', label: t('title.quit'), accelerator: 'Ctrl+Q' },
      ],
    },
    // On macOS, copying and pasting in a text field work only through this menu.
    ...(isMac ? [macEditMenu()] : []),
    {
      label: t('app-menu.view'),
      submenu: [
        { id: 'fullscreen', role: 'togglefullscreen', label: t('settings.fullscreen') },
        {
          id: 'mute',
          label: t('app-menu.mute'),
          type: 'checkbox',
          checked: isMuted,
          accelerator: 'CmdOrCtrl+Shift+M',
          click: ({ checked }) => setMuted(checked),
        },
      ],
    },
    {
      role: 'help',
      label: t('app-menu.help-menu'),
      submenu: [
        item('help', t('app-menu.help'), 'F1'),
        { id: 'log', label: t('app-menu.log'), click: openLog },
        ...(isMac ? [] : [{ role: 'about', label: t('app-menu.about') } as const]),
      ],
    },
  ]);
}

// Electron's own names for these are English in any language.

function macAppMenu(): MenuItemConstructorOptions {
  return {
    role: 'appMenu',
    submenu: [
      { role: 'about', label: t('app-menu.about') },
      { type: 'separator' },
      { role: 'services', label: t('app-menu.services') },
      { type: 'separator' },
      { role: 'hide', label: t('app-menu.hide') },
      { role: 'hideOthers', label: t('app-menu.hide-others') },
      { type: 'separator' },
      { role: 'quit', label: t('title.quit') },
    ],
  };
}

function macEditMenu(): MenuItemConstructorOptions {
  return {
    label: t('app-menu.edit'),
    submenu: [
      { role: 'undo', label: t('common.undo') },
      { role: 'redo', label: t('common.redo') },
      { type: 'separator' },
      { role: 'cut', label: t('app-menu.cut') },
      { role: 'copy', label: t('app-menu.copy') },
      { role: 'paste', label: t('app-menu.paste') },
      { role: 'selectAll', label: t('app-menu.select-all') },
    ],
  };
}
