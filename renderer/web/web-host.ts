import { parseLevel } from '../../app/game/formats/level-text.ts';
import { describeProblem, hasError } from '../../app/game/formats/problem.ts';
import { CAMPAIGN_ID, OPENED_ID } from '../../app/game/pack.ts';
import type { Bridge, Handlers, Message, Requests, SaveRequest, Startup } from '../../app/host/bridge.ts';
import { libraryHandlers } from '../../app/host/library-handlers.ts';
import type { OpenedFile } from '../../app/host/opened-file.ts';
import { PackFeed } from '../../app/host/pack-feed.ts';
import { DOCUMENT_NAMES } from '../../app/profile/documents.ts';
import { Library } from '../../app/storage/library.ts';
import { fileNameOf, ProfileStore } from '../../app/storage/profile-store.ts';
import { pickerHandlers } from './file-pickers.ts';
import { parseLevelLink } from './level-link.ts';
import { browserShelf } from './shelf.ts';
import { ShelfFolder } from './shelf-folder.ts';

const SHIPPED = import.meta.glob<string>('./*.txt', {
  base: '../../levels',
  query: '?raw',
  import: 'default',
  eager: true,
});
const LINKED_FILE = 'Shared level.txt';

/** Does for the page in a browser what the main process does for it on the desktop. */
export class WebHost implements Bridge {
  private readonly listeners: ((message: Message) => void)[] = [];
  private readonly profile = new ShelfFolder(browserShelf, 'rickys-adventure/profile');
  private readonly store = new ProfileStore(this.profile);
  private readonly library = new Library(
    ShelfFolder.holding(
      'shipped',
      Object.fromEntries(Object.entries(SHIPPED).map(([path, text]) => [path.slice('./'.length), text])),
    ),
    new ShelfFolder(browserShelf, 'rickys-adventure/levels'),
  );
  private readonly feed = new PackFeed(this.library, (message) => this.send(message));
  private readonly handlers = this.makeHandlers();
  private isHeldOpen = false;

  constructor() {
    addEventListener('hashchange', () => {
      const file = this.openLink();
      if (file) this.send({ type: 'opened', file });
    });
    addEventListener('storage', ({ key }) => this.followOtherTab(key));
    addEventListener('beforeunload', (event) => {
      if (this.isHeldOpen) event.preventDefault();
    });
    document.addEventListener('fullscreenchange', () =>
      this.send({ type: 'fullscreen', isFullscreen: isFullscreen() }),
    );
  }

  async request<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name]['argument'],
  ): Promise<Requests[Name]['answer']> {
    return this.handlers[name](argument);
  }

  onMessage(listener: (message: Message) => void): void {
    this.listeners.push(listener);
  }

  private makeHandlers(): Handlers {
    const files = libraryHandlers(this.library, this.feed);
    const save = ({ name, document }: SaveRequest): string | null => this.store.save(name, document);
    const asking = async (what: string, act: () => Promise<void>): Promise<null> => {
      try {
        await act();
      } catch {
        this.send({ type: 'opened', file: { notices: [`The browser did not allow ${what}.`] } });
      }
      return null;
    };
    return {
      ...files,
      ...pickerHandlers(this.library, files['import-file']),
      start: () => this.startup(),
      save,
      // Written at once: a tab gets no last word when it crashes.
      checkpoint: (request) => {
        save(request);
        return null;
      },
      'show-folder': () => "Your levels are in this browser's storage. Export a pack to have them as files.",
      copy: (text) => asking('copying', () => navigator.clipboard.writeText(text)),
      paste: async () => {
        let text = '';
        await asking('pasting', async () => {
          text = await navigator.clipboard.readText();
        });
        return text;
      },
      'set-fullscreen': (isWanted) =>
        asking('full screen', () =>
          isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen(),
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

  private startup(): Startup {
    const [campaign, packs] = [this.feed.open(CAMPAIGN_ID), this.library.packNames()];
    return { ...this.store.load(), campaign, packs, opened: this.openLink(), isFullscreen: isFullscreen() };
  }

  private openLink(): OpenedFile | null {
    const linked = parseLevelLink(location.hash);
    if (!linked) return null;
    if ('failure' in linked) return { notices: [linked.failure] };
    const { problems } = parseLevel(linked.text);
    if (hasError(problems)) return { notices: problems.map((each) => describeProblem('The level in this link', each)) };
    const folder = ShelfFolder.holding('link', { [LINKED_FILE]: linked.text });
    this.library.opened = { folder, fileName: LINKED_FILE };
    return { level: { packId: OPENED_ID, fileName: LINKED_FILE }, notices: [] };
  }

  /** Every link opens a tab of its own, and none may save over what another has won. */
  private followOtherTab(key: string | null): void {
    const name = DOCUMENT_NAMES.find((each) => this.profile.pathOf(fileNameOf(each)) === key);
    if (name) this.send({ type: 'stored', ...({ name, document: this.store.load().documents[name] } as SaveRequest) });
    else this.feed.refresh();
  }

  private send(message: Message): void {
    for (const listener of this.listeners) listener(message);
  }
}

function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}
