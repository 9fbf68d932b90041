import shipped from 'virtual:shipped-levels';
import { strToU8 } from 'fflate';
import type { Bridge, Handlers, Message, Requests } from '../../app/host/bridge.ts';
import { LiveProfile } from '../../app/host/live-profile.ts';
import type { OpenedFile } from '../../app/host/opened-file.ts';
import { PackFeed } from '../../app/host/pack-feed.ts';
import { answer } from '../../app/host/requests.ts';
import { type Services, sharedHandlers, startup } from '../../app/host/shared-handlers.ts';
import { failureOf, transactRead } from '../../app/host/transact.ts';
import { changeSchema } from '../../app/profile/change-schema.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { Library } from '../../app/storage/library.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { holdsShareCode } from '../../app/storage/share-code.ts';
import { t } from '../../app/text/catalogue.ts';
import { pickerHandlers } from './file-pickers.ts';
import { IndexedDbStore } from './indexed-db-store.ts';
import { filesInLocalStorage, LEVELS_PATH, PROFILE_PATH, stashUnwritten, takeUnwritten } from './local-storage.ts';
import { askToKeepStorage, keepPageOfflineLater } from './offline.ts';
import { channelNamed } from './other-tabs.ts';

/** Does for the page in a browser what the main process does for it on the desktop. */
export class WebHost implements Bridge {
  private readonly listeners: ((message: Message) => void)[] = [];
  /** Carries a change to the profile, or null for one to the levels. */
  private readonly otherTabs = channelNamed('rickys-adventure');
  private readonly services = this.makeServices();
  private readonly handlers: Handlers = this.makeHandlers();
  private isHeldOpen = false;

  constructor() {
    const { profile, feed, transact } = this.services;
    addEventListener('hashchange', async () => {
      const file = await this.openLink();
      if (file) this.send({ type: 'opened', file });
    });
    this.otherTabs?.addEventListener('message', ({ data }) => {
      const change = changeSchema.safeParse(data).data;
      if (change) this.send({ type: 'stored', change });
      else void transactRead(transact, () => feed.refresh());
    });
    addEventListener('beforeunload', (event) => {
      if (this.isHeldOpen) event.preventDefault();
    });
    addEventListener('pagehide', () => stashUnwritten(profile.unwritten));
    document.addEventListener('fullscreenchange', () =>
      this.send({ type: 'fullscreen', isFullscreen: isFullscreen() }),
    );
  }

  async request<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name]['argument'],
  ): Promise<Requests[Name]['answer']> {
    return answer(this.handlers, name, argument) as Requests[Name]['answer'];
  }

  onMessage(listener: (message: Message) => void): void {
    this.listeners.push(listener);
  }

  private makeServices(): Services {
    const files = new IndexedDbStore(filesInLocalStorage, (paths) => {
      askToKeepStorage();
      if (paths.some((path) => path.startsWith(LEVELS_PATH))) this.otherTabs?.postMessage(null);
    });
    const { transact } = files;
    const store = new ProfileStore(new KeyValueFolder(files, PROFILE_PATH));
    const profile = new LiveProfile(store, transact, (change) => this.otherTabs?.postMessage(change));
    const library = new Library(
      KeyValueFolder.holding('shipped', shipped),
      new KeyValueFolder(files, LEVELS_PATH),
      profile,
    );
    const clipboard = {
      writeText: (text: string) => ifAllowed(() => navigator.clipboard.writeText(text)),
      readText: () => ifAllowed(() => navigator.clipboard.readText()),
    };
    const send = (message: Message): void => this.send(message);
    return {
      library,
      profile,
      transact,
      clipboard,
      languages: navigator.languages,
      send,
      feed: new PackFeed(library, send),
    };
  }

  private makeHandlers(): Handlers {
    const { services } = this;
    const shared = sharedHandlers(services);
    return {
      ...shared,
      ...pickerHandlers(services, shared['receive-file']),
      start: async () => {
        void keepPageOfflineLater();
        for (const change of takeUnwritten()) services.profile.checkpoint(change);
        await services.profile.flush();
        return { ...(await startup(services)), opened: await this.openLink(), isFullscreen: isFullscreen() };
      },
      // A checkpoint is written at once, since a tab that crashes has no chance to write it later.
      checkpoint: (change) => services.profile.save(change).then(() => null),
      'show-folder': () => t('web.no-folder'),
      'share-sheet': (url) =>
        navigator.share({ url }).then(
          () => true,
          // This one means that the player closed it.
          (error) => error instanceof DOMException && error.name === 'AbortError',
        ),
      'set-fullscreen': (isWanted) =>
        failureOf('web.no-fullscreen', {}, () =>
          ifAllowed(() => (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen())),
        ),
      'hold-open': (isHeld) => {
        this.isHeldOpen = isHeld;
        return null;
      },
      // The browser's console has every error already.
      log: () => null,
      quit: () => null,
    };
  }

  private async openLink(): Promise<OpenedFile | null> {
    const { hash } = location;
    if (!holdsShareCode(hash)) return null;
    // The link is removed from the address, or every reload would open it again.
    history.replaceState(history.state, '', location.pathname + location.search);
    return this.handlers['receive-file']({ fileName: t('link.level'), bytes: strToU8(hash) });
  }

  private send(message: Message): void {
    for (const listener of this.listeners) listener(message);
  }
}

async function ifAllowed<Result>(ask: () => Promise<Result>): Promise<Result> {
  try {
    return await ask();
  } catch (cause) {
    throw new Error(t('cause.not-allowed'), { cause });
  }
}

function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}
