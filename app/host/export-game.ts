import { strFromU8, strToU8, type Zippable, zipSync } from 'fflate';
import { chapterOf, worldOf } from '../game/campaign.ts';
import { EXPORTED_ID, type ExportedGame, type Sheet } from '../game/exported-game.ts';
import { digestOf } from '../game/level-id.ts';
import { type Pack, playableLevels } from '../game/pack.ts';
import { placeOf } from '../play/map/pages.ts';
import { shippedScenesOf } from '../play/story.ts';
import { byChapter } from '../play/tallies.ts';
import { safeName } from '../storage/file-names.ts';
import type { Library, LocatedPack } from '../storage/library.ts';
import { t } from '../text/catalogue.ts';
import type { Failure } from './bridge.ts';
import { exportedPage } from './exported-page.ts';
import { type GameKit, KIT_FILE, type ReadKitFile } from './game-kit.ts';
import { attempt, type Transact, transactRead } from './transact.ts';

/** Deflating these again would gain nothing. */
const ALREADY_PACKED = /\.(ogg|png|woff2)$/;

/** For the workshop, which has by then had the solver's verdict on every level. */
export function exportGame(
  { library, transact }: { library: Library; transact: Transact },
  packId: string,
  read: ReadKitFile,
): Promise<{ fileName: string; bytes: Uint8Array } | Failure> {
  return attempt('pack.not-exported', {}, async () => {
    const located = await transactRead(transact, () => library.open(packId));
    const { pack } = located;
    if (pack.problem || playableLevels(pack).length < pack.files.length)
      throw new RangeError(t('cause.pack-unreadable'));
    if (pack.files.length === 0) throw new RangeError(t('cause.no-levels'));
    return { fileName: `${safeName(pack.name)} (web).zip`, bytes: await makeGameZip(located, read) };
  });
}

/** A web page that plays this pack alone, with only the pictures and tunes that it uses. */
export async function makeGameZip(located: LocatedPack, read: ReadKitFile): Promise<Uint8Array> {
  const kit: GameKit = JSON.parse(strFromU8(await read(KIT_FILE)));
  const pack = forPlayers(located);
  const worlds = [...new Set(playableLevels(pack).map(worldOf))];
  const atlas = sheetsFor(pack, kit.atlas);
  const game: ExportedGame = { storageName: storageNameOf(located), pack, worlds, atlas };

  const paths = [...kit.files, ...atlas.map(({ url }) => url), ...worlds.flatMap((world) => kit.tunes[world] ?? [])];
  const files: Zippable = { 'index.html': strToU8(exportedPage(game, kit)), 'licences.txt': strToU8(kit.licences) };
  for (const [path, bytes] of await Promise.all(paths.map(async (each) => [each, await read(each)] as const))) {
    files[path] = [bytes, { level: ALREADY_PACKED.test(path) ? 0 : 6 }];
  }
  return zipSync(files);
}

/** The author's notes may give a level away, and the warnings were for him. */
function forPlayers({ pack, location }: LocatedPack): Pack {
  return {
    ...pack,
    id: EXPORTED_ID,
    name: location.text.title || pack.name,
    textProblems: [],
    isReadOnly: true,
    files: pack.files.map((file) => ({
      ...file,
      level: file.level && { ...file.level, notes: '' },
      problems: [],
      isShipped: false,
      isEdited: false,
      stamp: '',
    })),
  };
}

/** It stays the same when the levels change, unless they are all that tells this pack from another. */
function storageNameOf({ pack, location: { text } }: LocatedPack): string {
  const levels = text.id || text.title ? [] : pack.files.map(({ digest }) => digest);
  return `ricky-game-${digestOf(JSON.stringify([text.id, text.title, text.author, levels]))}`;
}

function sheetsFor(pack: Pack, atlas: readonly Sheet[]): Sheet[] {
  // The map is in the chapter's world, though a level may have a look of its own.
  const worlds = playableLevels(pack).flatMap((entry) => [worldOf(entry), chapterOf(entry).world]);
  const places = byChapter(playableLevels(pack)).flatMap((page) => placeOf(pack, page) ?? []);
  const folders = new Set([...worlds, ...places.flatMap(({ name }) => [`map/${name}`, 'map/life'])]);
  const scenes = shippedScenesOf(pack).map((scene) => `story/${scene}`);
  const isUsed = (picture: string): boolean => folders.has(picture.replace(/\/[^/]*$/, '')) || scenes.includes(picture);
  return atlas.filter(({ isLazy, frames }) => !isLazy || Object.keys(frames).some(isUsed));
}
