import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog, ipcMain, Menu, shell } from 'electron';
import { CAMPAIGN_ID, OPENED_ID } from '../game/pack.ts';
import { type Handlers, MESSAGE_CHANNEL, type Message, REQUEST_CHANNEL, type Startup } from '../host/bridge.ts';
import { libraryHandlers } from '../host/library-handlers.ts';
import type { LiveProfile } from '../host/live-profile.ts';
import type { OpenedFile } from '../host/opened-file.ts';
import { PackFeed } from '../host/pack-feed.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import { watchFolders } from '../storage/folder-watcher.ts';
import { Library } from '../storage/library.ts';
import { makeAppMenu } from './app-menu.ts';
import type { ErrorLog } from './error-log.ts';
import { dialogHandlers, openPath } from './file-dialogs.ts';
import { answer } from './requests.ts';

/** A page that dies this soon after its last death would only do so for ever. */
const CRASH_LOOP_MS = 5000;

/** Beginning a watch would hold up the first picture. It misses nothing by waiting: it starts with a fresh look. */
const WATCH_DELAY_MS = 200;

/** Serves one window: its requests, its menu, the files that it is told about, and its crashes. */
export class GameHost {
  private readonly library = makeLibrary();
  private readonly feed = new PackFeed(
    this.library,
    (message) => this.send(message),
    (ids) => setTimeout(() => this.watch(ids), WATCH_DELAY_MS),
  );
  private watching: { readonly paths: string; readonly stop: () => Promise<void> } | undefined;
  private hasStarted = false;
  private firstFile: string | undefined;
  private isHeldOpen = false;
  private crashedAtMs: number | undefined;

  constructor(
    private readonly window: BrowserWindow,
    private readonly profile: LiveProfile,
    private readonly log: ErrorLog,
  ) {
    const handlers = this.handlers();
    ipcMain.handle(REQUEST_CHANNEL, (event, name, argument) =>
      answer(handlers, event.senderFrame?.url, name, argument),
    );
    Menu.setApplicationMenu(
      makeAppMenu({
        send: (command) => this.send({ type: 'menu', command }),
        openFile: async () => this.show(await handlers['open-file'](null)),
        openFolder: async () => this.tell(await handlers['show-folder'](CAMPAIGN_ID)),
        openLog: async () => {
          log.ensureExists();
          if (await shell.openPath(log.path)) this.tell(`The error log is ${log.path}`);
        },
        setMuted: (muted) => window.webContents.setAudioMuted(muted),
      }),
    );
    window.on('enter-full-screen', () => this.send({ type: 'fullscreen', isFullscreen: true }));
    window.on('leave-full-screen', () => this.send({ type: 'fullscreen', isFullscreen: false }));
    window.on('close', (event) => {
      if (!this.isHeldOpen) return;
      event.preventDefault();
      this.send({ type: 'closing' });
    });
    window.on('unresponsive', () => {
      this.isHeldOpen = false;
    });
    // Reloading from inside this event brings down the whole of Electron 41.
    window.webContents.on('render-process-gone', (_, { reason }) => setImmediate(() => this.recover(reason)));
  }

  open(path: string): void {
    if (this.hasStarted) this.show(openPath(this.library, path));
    else this.firstFile = path;
  }

  private handlers(): Handlers {
    const { window, profile } = this;
    const doing =
      <Argument>(act: (argument: Argument) => unknown) =>
      (argument: Argument): null => {
        act(argument);
        return null;
      };
    return {
      ...libraryHandlers(this.library, this.feed),
      ...dialogHandlers(window, this.library),
      start: () => this.startup(),
      save: (request) => {
        const failure = profile.save(request);
        if (failure) this.log.add(failure);
        return failure;
      },
      checkpoint: (request) => profile.checkpoint(request),
      copy: doing((text) => clipboard.writeText(text)),
      paste: () => clipboard.readText(),
      'set-fullscreen': doing((isWanted) => window.setFullScreen(isWanted)),
      'hold-open': doing((isHeld) => {
        this.isHeldOpen = isHeld;
      }),
      log: doing((text) => this.log.add(text)),
      quit: doing(() => {
        this.isHeldOpen = false;
        window.close();
      }),
    };
  }

  private startup(): Startup {
    const opened = this.firstFile && !this.hasStarted ? openPath(this.library, this.firstFile) : null;
    this.hasStarted = true;
    const notices = [...this.profile.takeNotices()];
    for (const notice of notices) this.log.add(notice);
    if (this.crashedAtMs) notices.push('The game had to restart. What you were playing or drawing has been kept.');
    const [campaign, packs] = [this.feed.open(CAMPAIGN_ID), this.library.packNames()];
    return {
      campaign,
      packs,
      notices,
      opened,
      documents: this.profile.documents,
      isFullscreen: this.window.isFullScreen(),
    };
  }

  private recover(reason: string): void {
    this.log.add(`The window's process stopped: ${reason}`);
    this.profile.flush();
    this.isHeldOpen = false;
    const isLooping = Date.now() - (this.crashedAtMs ?? 0) < CRASH_LOOP_MS;
    this.crashedAtMs = Date.now();
    if (this.window.isDestroyed()) return;
    if (isLooping) {
      dialog.showErrorBox(app.name, `The game keeps stopping, and will close. Its error log is ${this.log.path}`);
      app.quit();
    } else {
      this.window.webContents.reload();
    }
  }

  private watch(packIds: readonly string[]): void {
    const { library } = this;
    const folders = packIds.map((id) => (id === OPENED_ID ? library.opened?.folder : library.folderOf(id)));
    // An installed game's own levels never change; a checkout's do.
    if (!app.isPackaged) folders.push(library.shipped);
    const paths = folders.flatMap((folder) => (folder instanceof DiskFolder ? folder.path : []));
    if (this.watching?.paths === paths.join('\n')) return;
    void this.watching?.stop();
    this.watching = { paths: paths.join('\n'), stop: watchFolders(paths, () => this.feed.refresh()) };
  }

  private show(file: OpenedFile): void {
    this.send({ type: 'opened', file });
  }

  private tell(notice: string | null): void {
    if (notice) this.show({ notices: [notice] });
  }

  private send(message: Message): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(MESSAGE_CHANNEL, message);
  }
}

function makeLibrary(): Library {
  const shipped = process.env.RICKY_LEVELS ?? join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'levels');
  const own = process.env.RICKY_FOLDER ?? join(app.getPath('documents'), app.name);
  return new Library(new DiskFolder(shipped), new DiskFolder(own, (path) => shell.trashItem(path)));
}
