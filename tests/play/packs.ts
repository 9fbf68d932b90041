import { strFromU8, strToU8 } from 'fflate';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import { playableLevels } from '../../app/game/pack.ts';
import { Adventure } from '../../app/play/adventure.ts';
import { Practice } from '../../app/play/practice.ts';
import { savedRuns } from '../../app/play/saved-runs.ts';
import { followPack, standingsIn } from '../../app/play/unlocking.ts';
import { keptIn } from '../../app/profile/slot.ts';
import { parChangesOf } from '../../app/solver/par-changes.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { Library } from '../../app/storage/library.ts';
import { board } from '../support/boards.ts';
import { memoryProfile } from '../support/memory-profile.ts';

/** A stroll to the right, whose grid is like that of no other number. */
export function stroll(number, name = `${number}`) {
  const sky = number.toString(2).padStart(20, '0').replaceAll('1', 'H');
  return makeLevel({ ...board(sky, '', 'XKD', '---'), name });
}

/** Holds right until the level is won, or no tick can be played. */
export function walk(play, isSlowed = false) {
  while (play.recorder.canGoOn) play.step('right', { isSlowed, assists: [] });
  return play;
}

export const surroundingsOf = (profile) => ({
  profile,
  adventures: () => [],
  drawSeed: () => 1,
  parChangesOf: async (level) => parChangesOf(level),
  parOf: async () => 25,
  winnableSeed: async ({ seed }) => seed,
});

/** A player with a pack of strolls, named by their numbers. */
export function playerWith(numbers, profile = memoryProfile()) {
  const store = new PathMap();
  const library = new Library(new KeyValueFolder(store, 'shipped'), new KeyValueFolder(store, 'own'), profile);
  const id = library.addPack('Caves', new Map());
  const surroundings = surroundingsOf(profile);
  const pack = () => library.readPack(id);
  const level = (name) => playableLevels(pack()).find((entry) => entry.level.name === `${name}`);
  const player = {
    store,
    profile,
    surroundings,
    pack,
    level,
    /** Makes these the pack's levels, in this order. */
    arrange(...order) {
      for (const path of store.keys()) if (path.includes('/level')) store.delete(path);
      for (const [index, each] of order.entries()) store.set(`own/Caves/level${index + 1}.txt`, strToU8(stroll(each)));
      followPack(profile, pack());
    },
    /** Adds these lines to the pack's pack.txt. */
    describe(...lines) {
      const path = 'own/Caves/pack.txt';
      store.set(path, strToU8([strFromU8(store.get(path)), ...lines].join('\n')));
      followPack(profile, pack());
    },
    start: (from = numbers[0], replaces = []) => Adventure.start(surroundings, pack, level(from), replaces),
    savedRuns: () => savedRuns(profile, id),
    resume: () => Adventure.resume(surroundings, pack, keptIn(profile, 'runs', id)[0]),
    practise: (name) => new Practice(surroundings, level(name), pack),
    standings: () =>
      standingsIn(profile, pack())
        .map((entry) => `${entry.level.name} ${entry.secrecy ?? entry.standing}`)
        .join(', '),
  };
  player.arrange(...numbers);
  return player;
}
