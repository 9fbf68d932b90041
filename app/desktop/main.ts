import { join, resolve } from 'node:path';
import { app, ipcMain, Menu, session } from 'electron';
import { ProfileStore } from '../storage/profile-store.ts';
import { makeAppMenu } from './app-menu.ts';
import { MESSAGE_CHANNEL, type Message, REQUEST_CHANNEL } from './bridge.ts';
import { openGameWindow } from './game-window.ts';
import { lockDownApp, lockDownSession } from './lockdown.ts';
import { askForFile, exportReplay, openFile, readCampaign } from './player-files.ts';
import { answer, type Handlers } from './requests.ts';

const distFolder = join(app.getAppPath(), 'dist');
const levelsFolder =
  process.env.RICKY_LEVELS ?? join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'levels');

function fileToOpen(): string | null {
  const [file] = process.argv
    .slice(1)
    .filter((word) => !word.startsWith('-'))
    .slice(app.isPackaged ? 0 : 1);
  return file ? resolve(file) : null;
}

function start(firstFile: string | null): void {
  lockDownSession(session.defaultSession, join(distFolder, 'renderer'));
  const window = openGameWindow(distFolder);
  const send = (message: Message): void => {
    if (!window.isDestroyed()) window.webContents.send(MESSAGE_CHANNEL, message);
  };
  const open = async (file: unknown): Promise<void> => {
    if (typeof file === 'string') send({ type: 'opened', file: await openFile(file) });
  };

  window.on('enter-full-screen', () => send({ type: 'fullscreen', isFullscreen: true }));
  window.on('leave-full-screen', () => send({ type: 'fullscreen', isFullscreen: false }));

  const store = new ProfileStore(join(app.getPath('userData'), 'profile'));
  const levels = readCampaign(levelsFolder);
  const handlers: Handlers = {
    start: async () => {
      const { documents, notices } = store.load();
      const { campaign, notices: levelNotices } = await levels;
      const opened = firstFile ? await openFile(firstFile) : null;
      return {
        campaign,
        documents,
        isFullscreen: window.isFullScreen(),
        notices: [...notices, ...levelNotices],
        opened,
      };
    },
    save: ({ name, document }) => store.save(name, document),
    'export-replay': (text) => exportReplay(window, text),
    'set-fullscreen': (isWanted) => {
      window.setFullScreen(isWanted);
      return null;
    },
    quit: () => {
      window.close();
      return null;
    },
  };
  ipcMain.handle(REQUEST_CHANNEL, (event, name, argument) => answer(handlers, event.senderFrame?.url, name, argument));

  Menu.setApplicationMenu(
    makeAppMenu({
      send: (command) => send({ type: 'menu', command }),
      openFile: () => void askForFile(window).then(open),
      setMuted: (muted) => window.webContents.setAudioMuted(muted),
    }),
  );

  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    void open((data as { file?: unknown } | null)?.file);
  });
}

const file = fileToOpen();
if (app.requestSingleInstanceLock({ file })) {
  lockDownApp();
  // Spares Electron building a default menu that we would throw away.
  Menu.setApplicationMenu(null);
  app.on('window-all-closed', () => app.quit());
  void app.whenReady().then(() => start(file));
} else {
  app.quit();
}
