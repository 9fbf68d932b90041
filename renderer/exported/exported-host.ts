import type { ExportedGame } from '../../app/game/exported-game.ts';
import type { Pack } from '../../app/game/pack.ts';
import type { Bridge, Handlers, Message, Requests } from '../../app/host/bridge.ts';
import { LiveProfile } from '../../app/host/live-profile.ts';
import { chooseLanguage } from '../../app/host/shared-handlers.ts';
import { transactRead } from '../../app/host/transact.ts';
import { changeSchema } from '../../app/profile/change-schema.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { language, t } from '../../app/text/catalogue.ts';
import { IndexedDbStore } from '../web/indexed-db-store.ts';
import { stashUnwritten, takeUnwritten } from '../web/local-storage.ts';
import { channelNamed } from '../web/other-tabs.ts';

/** The host of an exported game: one pack that never changes, and a profile in a database of that game's own. */
export class ExportedHost implements Bridge {
  private readonly listeners: ((message: Message) => void)[] = [];
  private readonly handlers: Partial<Handlers>;

  constructor({ storageName, pack }: ExportedGame) {
    const otherTabs = channelNamed(storageName);
    const files = new IndexedDbStore(
      () => [],
      () => {},
      storageName,
    );
    const store = new ProfileStore(new KeyValueFolder(files, 'profile'));
    const profile = new LiveProfile(store, files.transact, (change) => otherTabs?.postMessage(change));
    const withEnding = (): Pack => ({ ...pack, ending: pack.ending || t('run-end.ending') });

    otherTabs?.addEventListener('message', ({ data }) => {
      const change = changeSchema.safeParse(data).data;
      if (change) this.send({ type: 'stored', change });
    });
    addEventListener('pagehide', () => stashUnwritten(profile.unwritten, storageName));
    document.addEventListener('fullscreenchange', () =>
      this.send({ type: 'fullscreen', isFullscreen: Boolean(document.fullscreenElement) }),
    );

    this.handlers = {
      start: async () => {
        for (const change of takeUnwritten(storageName)) profile.checkpoint(change);
        await profile.flush();
        const loaded = await transactRead(files.transact, () => profile.load());
        const setting = loaded.profile.documents.settings.language;
        const spoken = await chooseLanguage(setting, navigator.languages).catch(language);
        return { ...loaded, packs: [pack], opened: null, isFullscreen: false, language: spoken };
      },
      'open-pack': withEnding,
      save: (change) => profile.save(change),
      checkpoint: (change) => profile.save(change).then(() => null),
      'set-language': async (setting) => {
        const spoken = await chooseLanguage(setting, navigator.languages);
        this.send({ type: 'pack', pack: withEnding() });
        return spoken;
      },
      'set-fullscreen': async (isWanted) => {
        try {
          await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
          return null;
        } catch {
          return t('web.no-fullscreen', { cause: t('cause.not-allowed') });
        }
      },
    };
  }

  async request<Name extends keyof Requests>(
    name: Name,
    argument: Requests[Name]['argument'],
  ): Promise<Requests[Name]['answer']> {
    const handler = this.handlers[name] as Handlers[Name] | undefined;
    if (!handler) throw new Error(`Refused: an exported game has no ${name} request.`);
    return handler(argument);
  }

  onMessage(listener: (message: Message) => void): void {
    this.listeners.push(listener);
  }

  private send(message: Message): void {
    for (const listener of this.listeners) listener(message);
  }
}
