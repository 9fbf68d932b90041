import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, clipboard, dialog, Menu, shell } from 'electron';
import { CAMPAIGN_ID } from '../game/pack.ts';
import { type Handlers, MESSAGE_CHANNEL, type Message, type Reply, type Startup } from '../host/bridge.ts';
import type { LiveProfile } from '../host/live-profile.ts';
import type { OpenedFile } from '../host/opened-file.ts';
import { PackFeed } from '../host/pack-feed.ts';
import { type Services, sharedHandlers, startup } from '../host/shared-handlers.ts';
import { transactOnDisk } from '../host/transact.ts';
import { DiskFolder } from '../storage/disk-folder.ts';
import type { Folder } from '../storage/folder.ts';
import { Library } from '../storage/library.ts';
import { t } from '../text/catalogue.ts';
import { type MenuActions, makeAppMenu } from './app-menu.ts';
import type { ErrorLog } from './error-log.ts';
import { FolderWatches } from './folder-watches.ts';
import { dialogHandlers, openPath } from './lazy-dialogs.ts';
import { answerPage } from './requests.ts';
import { openShareSheet } from './share-sheet.ts';

/** A page that dies this soon after its last death would only do so for ever. */
const CRASH_LOOP_MS = 5000;

/** Serves one window: its requests, its menu, the files that it is told about, and its crashes. */
export class GameHost {
  private readonly services: Services;
  private readonly handlers: Handlers;
  private readonly watches = new FolderWatches(() => this.services.feed.refresh());
  private readonly menuActions: MenuActions;
  private sentCount = 0;
  private hasStarted = false;
  private firstFile: string | undefined;
  private isHeldOpen = false;
  private crashedAtMs: number | undefined;

  constructor(
    private readonly window: BrowserWindow,
    profile: LiveProfile,
    private readonly log: ErrorLog,
    ownLevels: string,
  ) {
    const library = makeLibrary(profile, ownLevels);
    const send = (message: Message): void => this.send(message);
    const feed = new PackFeed(library, send, (folders) => this.watch(folders));
    this.services = { library, feed, profile, clipboard, send, transact: transactOnDisk, languages: systemLanguages() };
    this.handlers = this.makeHandlers();
    this.menuActions = {
      send: (command) => this.send({ type: 'menu', command }),
      openFile: async () => this.show(await this.handlers['open-file'](null)),
      openFolder: async () => this.tell(await this.handlers['show-folder'](CAMPAIGN_ID)),
      openLog: async () => {
        log.ensureExists();
        if (await shell.openPath(log.path)) this.tell(t('desktop.log-is', { path: log.path }));
      },
      setMuted: (muted) => window.webContents.setAudioMuted(muted),
    };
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
    // The page starts before this code has loaded.
    if (window.webContents.isCrashed()) setImmediate(() => this.recover('crashed'));
  }

  async answer(senderUrl: string | undefined, name: unknown, argument: unknown): Promise<Reply> {
    const sentBefore = this.sentCount;
    const answer = await answerPage(this.handlers, senderUrl, name, argument);
    return { answer, follows: this.sentCount > sentBefore ? this.sentCount : 0 };
  }

  open(path: string): void {
    if (this.hasStarted) void openPath(this.services.library, path).then((file) => this.show(file));
    else this.firstFile = path;
  }

  setMenu(): void {
    if (this.window.isDestroyed()) return;
    Menu.setApplicationMenu(makeAppMenu(this.menuActions, this.window.webContents.isAudioMuted()));
  }

  private makeHandlers(): Handlers {
    const { window, services } = this;
    const doing =
      <Argument>(act: (argument: Argument) => unknown) =>
      (argument: Argument): null => {
        act(argument);
        return null;
      };
    const shared = sharedHandlers(services);
    return {
      ...shared,
      ...dialogHandlers(window, services),
      start: () => this.startup(),
      save: async (change) => {
        const failure = await services.profile.save(change);
        if (failure) this.log.add(failure);
        return failure;
      },
      'set-language': async (setting) => {
        const spoken = await shared['set-language'](setting);
        this.setMenu();
        return spoken;
      },
      'share-sheet': (message) => openShareSheet(window, message),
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

  private async startup(): Promise<Startup> {
    const { notices: told, ...begun } = await startup(this.services);
    const opened = this.firstFile && !this.hasStarted ? await openPath(this.services.library, this.firstFile) : null;
    this.hasStarted = true;
    for (const notice of told) this.log.add(notice);
    const restarted = this.crashedAtMs ? [t('desktop.restarted')] : [];
    return { ...begun, notices: [...told, ...restarted], opened, isFullscreen: this.window.isFullScreen() };
  }

  private recover(reason: string): void {
    this.log.add(`The window's process stopped: ${reason}`);
    void this.services.profile.flush();
    this.isHeldOpen = false;
    const isLooping = Date.now() - (this.crashedAtMs ?? 0) < CRASH_LOOP_MS;
    this.crashedAtMs = Date.now();
    if (this.window.isDestroyed()) return;
    if (isLooping) {
      dialog.showErrorBox(app.name, t('desktop.keeps-stopping', { path: this.log.path }));
      app.quit();
    } else {
      this.window.webContents.reload();
    }
  }

  private watch(folders: readonly Folder[]): void {
    const shipped = (this.services.library.shipped as DiskFolder).path;
    const paths = folders.flatMap((folder) => (folder instanceof DiskFolder ? folder.path : []));
    // An installed game's own levels never change; a checkout's do.
    this.watches.follow(paths.filter((path) => !app.isPackaged || !path.startsWith(shipped)));
  }

  private show(file: OpenedFile): void {
    this.send({ type: 'opened', file });
  }

  private tell(notice: string | null): void {
    if (notice) this.show({ notices: [notice] });
  }

  private send(message: Message): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(MESSAGE_CHANNEL, message, ++this.sentCount);
  }
}

/** Chromium's own `--lang` comes first. */
export function systemLanguages(): string[] {
  return [app.commandLine.getSwitchValue('lang'), ...app.getPreferredSystemLanguages()];
}

function makeLibrary(profile: LiveProfile, own: string): Library {
  const shipped = process.env.RICKY_LEVELS ?? join(app.isPackaged ? process.resourcesPath : app.getAppPath(), 'levels');
  const parsed = JSON.parse(readFileSync(join(app.getAppPath(), 'dist/desktop/parsed-levels.json'), 'utf8'));
  const ownFolder = new DiskFolder(own, (path) => shell.trashItem(path));
  return new Library(new DiskFolder(shipped), ownFolder, profile, new Map(parsed));
}
