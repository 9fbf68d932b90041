import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { app, ipcMain, Menu, session } from 'electron';
import { REQUEST_CHANNEL } from '../host/bridge.ts';
import { claimDataFolder, type DataFolder } from './data-folder.ts';
import { ErrorLog } from './error-log.ts';
import { filesServed, openGameWindow } from './game-window.ts';
import { lockDownApp, lockDownSession } from './lockdown.ts';
import { setSwitches } from './switches.ts';

const distFolder = join(app.getAppPath(), 'dist');

function fileOnCommandLine(): string | undefined {
  const [file] = process.argv
    .slice(1)
    .filter((word) => !word.startsWith('-'))
    .slice(app.isPackaged ? 0 : 1);
  // A file manager may pass a URL.
  return file && (file.startsWith('file:///') ? fileURLToPath(file) : resolve(file));
}

async function run(firstFile: string | undefined, data: DataFolder): Promise<void> {
  const log = new ErrorLog(join(app.getPath('userData'), 'logs', 'errors.log'));
  process.on('uncaughtException', (error) => log.add(error));
  process.on('unhandledRejection', (error) => log.add(error));
  lockDownApp();
  setSwitches(app);
  // Spares Electron building a default menu that we would throw away.
  Menu.setApplicationMenu(null);

  const opening = app.whenReady().then(async () => {
    lockDownSession(session.defaultSession, join(distFolder, 'renderer'));
    const window = openGameWindow(distFolder);
    // This thread serves the page's files. The rest of its code loads afterwards, while the page compiles its own.
    await filesServed(window);
    try {
      const { serveGame } = await import('./serve-game.ts');
      return { window, host: await serveGame(window, data, log) };
    } finally {
      // By now it stands where he left it.
      window.show();
    }
  });
  ipcMain.handle(REQUEST_CHANNEL, async ({ senderFrame }, name, argument) => {
    const senderUrl = senderFrame?.url;
    return (await opening).host.answer(senderUrl, name, argument);
  });
  const open = async (file: unknown): Promise<void> => {
    const { host } = await opening;
    if (typeof file === 'string') host.open(file);
  };

  app.on('window-all-closed', () => app.quit());
  // macOS sends this in place of a command line, and may do so before the app is ready.
  app.on('open-file', (event, file) => {
    event.preventDefault();
    void open(file);
  });
  app.on('second-instance', async (_event, _argv, _folder, sent) => {
    const { window } = await opening;
    if (window.isDestroyed()) return;
    if (window.isMinimized()) window.restore();
    window.focus();
    await open((sent as { file?: unknown } | null)?.file);
  });
  await open(firstFile);
}

const [file, data] = [fileOnCommandLine(), claimDataFolder()];
if (app.requestSingleInstanceLock({ file: file ?? null })) void run(file, data);
else app.quit();
