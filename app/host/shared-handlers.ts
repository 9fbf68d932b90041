import { PACK_FILE } from '../game/formats/pack-text.ts';
import type { ChosenLevel } from '../game/pack.ts';
import { chapterAt, type World } from '../game/worlds.ts';
import type { Pastime } from '../profile/documents.ts';
import { CONFIG_FILE } from '../storage/file-names.ts';
import {
  addLevel,
  duplicateLevel,
  moveLevel,
  ownLevel,
  readLevelText,
  replaceLevel,
  trashLevel,
} from '../storage/level-edits.ts';
import type { Library } from '../storage/library.ts';
import {
  changeDetails,
  firstOwnPack,
  packFileOfNew,
  packToSaveIn,
  readDetails,
  trashPack,
} from '../storage/pack-edits.ts';
import type { PackLocation } from '../storage/pack-locations.ts';
import { encodeText, readText } from '../storage/text-files.ts';
import { language, speak } from '../text/catalogue.ts';
import { languageFor, loadCatalogue } from '../text/languages.ts';
import type { Failure, Handlers, Message, Startup } from './bridge.ts';
import type { LiveProfile } from './live-profile.ts';
import type { PackFeed } from './pack-feed.ts';
import { runInSlices } from './time-slices.ts';
import { attempt, failureOf, type Transact, transactRead } from './transact.ts';

/** The web page reads packs on the thread that draws, and some of them behind a level. */
const READING_SLICE_MS = 4;

export interface Services {
  readonly library: Library;
  readonly feed: PackFeed;
  readonly profile: LiveProfile;
  readonly transact: Transact;
  readonly send: (message: Message) => void;
  /** The system's languages, with the preferred one first. */
  readonly languages: readonly string[];
  readonly clipboard: { writeText(text: string): void | Promise<void>; readText(): string | Promise<string> };
}

type SharedRequest =
  | `${string}-${'level' | 'config'}`
  | `${'open' | 'add' | 'own' | 'read' | 'change' | 'trash' | 'keep' | 'share'}-pack`
  | `receive-${'file' | 'files'}`
  | 'restore-backup'
  | 'set-language'
  | 'save'
  | 'checkpoint'
  | 'copy'
  | 'paste';

/** Switches to the language that has been set, or else to the system's, and returns it. */
export async function chooseLanguage(setting: string, system: readonly string[]): Promise<string> {
  speak(await loadCatalogue(languageFor([setting, ...system])));
  return language();
}

export async function startup({
  library,
  feed,
  profile,
  transact,
  languages,
}: Services): Promise<Omit<Startup, 'opened' | 'isFullscreen'>> {
  const setting = await transactRead(transact, () => profile.read('settings').language);
  // A language that cannot be fetched must not keep the game from starting.
  const spoken = await chooseLanguage(setting, languages).catch(language);
  return transactRead(transact, () => {
    const [loaded, locations] = [profile.load(), library.locations()];
    const lastWorld = worldLeftIn(loaded.profile.documents.logbook.recent[0], locations);
    return { ...loaded, packs: feed.names(locations), language: spoken, lastWorld };
  });
}

function worldLeftIn(pastime: Pastime | undefined, locations: readonly PackLocation[]): World | undefined {
  if (pastime?.kind !== 'map') return undefined;
  const location = locations.find(({ id }) => id === pastime.pack);
  return location && chapterAt(location.text.chapters, pastime.number).world;
}

/** The requests that are the same on the desktop and on the web page. */
export function sharedHandlers(services: Services): Pick<Handlers, keyof Handlers & SharedRequest> {
  const { library, feed, profile, transact, clipboard } = services;
  // Between slices the host is free for other work. A folder that cannot be listed is reported when it is opened.
  const readAhead = (packId: string): Promise<void> =>
    runInSlices(library.stepsToOpen(packId), {
      transact: async (work) => transactRead(transact, work),
      sliceMs: READING_SLICE_MS,
    }).catch(() => {});
  // The changed pack is sent before the answer, so the page never has to wait for the folder watcher.
  const changing = async <Result>(work: () => Result | Promise<Result>, renamesIn?: string): Promise<Result> => {
    try {
      return await transact(work);
    } finally {
      if (renamesIn) await readAhead(renamesIn);
      await transactRead(transact, () => feed.refresh());
    }
  };
  const saving = <Result>(fileName: string, work: () => Result): Promise<Result | Failure> =>
    attempt('file.not-saved', { fileName }, () => changing(work));
  const copying = ({ fileName }: ChosenLevel, work: () => ChosenLevel): Promise<ChosenLevel | Failure> =>
    attempt('file.not-copied', { fileName }, () => changing(work));
  const reading = <Result>(fileName: string, work: () => Result): Promise<Result | Failure> =>
    attempt('file.not-read', { fileName }, () => transactRead(transact, work));
  let lastRestore: Promise<unknown> = Promise.resolve();
  const author = (): string => profile.read('settings').author;

  return {
    save: (change) => profile.save(change),
    checkpoint: (change) => profile.checkpoint(change),
    'open-pack': async (id) => {
      await readAhead(id);
      return transactRead(transact, () => feed.open(id));
    },
    'add-pack': (title) =>
      saving(title, () => ({ id: library.addPack(title, new Map([packFileOfNew(title, author())])) })),
    'own-pack': () => transactRead(transact, () => firstOwnPack(library)),
    'read-pack': (id) => reading(PACK_FILE, () => readDetails(library, id)),
    'change-pack': ({ packId, change }) =>
      failureOf('file.not-saved', { fileName: PACK_FILE }, () =>
        changing(() => changeDetails(library, packId, change), packId),
      ),
    'trash-pack': (id) => failureOf('workshop.pack-not-trashed', {}, () => changing(() => trashPack(library, id))),
    'read-level': (chosen) => reading(chosen.fileName, () => ({ text: readLevelText(library, chosen) })),
    'replace-level': ({ chosen, text }) => saving(chosen.fileName, () => replaceLevel(library, chosen, text)),
    'add-level': ({ packId, fileName, text }) =>
      saving(fileName, () => {
        const bytes = encodeText(text);
        return addLevel(library, packToSaveIn(library, packId, author()), bytes, fileName);
      }),
    'duplicate-level': (chosen) => copying(chosen, () => duplicateLevel(library, chosen)),
    'own-level': (chosen) => copying(chosen, () => ownLevel(library, chosen)),
    'trash-level': (chosen) =>
      failureOf('file.not-trashed', { fileName: chosen.fileName }, () => changing(() => trashLevel(library, chosen))),
    'move-level': ({ one, other }) =>
      attempt('file.not-moved', { fileName: one.fileName }, () =>
        changing(() => moveLevel(library, one, other), one.packId),
      ),
    'receive-file': async ({ fileName, bytes }) =>
      (await import('./imports.ts')).receiveFile(library, fileName, bytes, changing),
    'keep-pack': (id) => attempt('share.not-kept', {}, () => changing(() => ({ id: library.keepGuest(id) }))),
    'share-pack': async (id) => (await import('./exports.ts')).sharePack(library, id, transact),
    'receive-files': async (files) => (await import('./imports.ts')).receiveFiles(library, files, changing),
    'restore-backup': (bytes) => {
      // Two at once would each add what the other is adding.
      const restored = lastRestore.then(async () => {
        // Few players restore, so the web page fetches that code only now.
        const code = await attempt('backup.stopped', {}, () => import('./restore.ts'));
        return 'failure' in code ? code : code.restoreBackup(services, bytes);
      });
      lastRestore = restored;
      return restored.finally(() => transactRead(transact, () => feed.refresh()));
    },
    'read-config': () =>
      reading(CONFIG_FILE, () => {
        const { text = null, isUnicode = true } = readText(library.own, CONFIG_FILE) ?? {};
        return { text, isUnicode };
      }),
    'write-config': async (text) =>
      (await saving(CONFIG_FILE, () => library.own.write(CONFIG_FILE, encodeText(text))))?.failure ?? null,
    'set-language': async (setting) => {
      const spoken = await chooseLanguage(setting, services.languages);
      await transactRead(transact, () => feed.refresh());
      return spoken;
    },
    copy: (text) => failureOf('clipboard.not-copied', {}, () => clipboard.writeText(text)),
    paste: () => attempt('clipboard.not-pasted', {}, async () => ({ text: await clipboard.readText() })),
  };
}
