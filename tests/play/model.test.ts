// A player does things in any order, in two tabs whose lists go stale, on a disk that fills up. A plain model says what
// must be on the disk afterwards.

import { setImmediate } from 'node:timers/promises';
import fc from 'fast-check';
import { strFromU8, strToU8 } from 'fflate';
import { expect, test } from 'vitest';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { chosenIn, playableLevels } from '../../app/game/pack.ts';
import { Adventure } from '../../app/play/adventure.ts';
import { Practice } from '../../app/play/practice.ts';
import { followPack, standingsIn } from '../../app/play/unlocking.ts';
import { applyChanges } from '../../app/profile/profile.ts';
import { keptIn } from '../../app/profile/slot.ts';
import { KeyValueFolder } from '../../app/storage/key-value-folder.ts';
import { PathMap } from '../../app/storage/key-value-store.ts';
import { ProfileStore } from '../../app/storage/profile-store.ts';
import { windowOn } from '../host/window-on.ts';
import { FailingStore } from '../storage/failing-store.ts';
import { memoryProfile } from '../support/memory-profile.ts';
import { stroll, surroundingsOf, walk } from './packs.ts';

const LEVEL_PATH = /^own\/[^/]+\/level[^/]*\.txt$/i;
const idOfText = (text) => levelIdOf(parseLevel(text).level);
const pick = (things, index) => things[index % things.length];

class Machine {
  disk = new FailingStore([1, 2, 3, 4].map((each) => [`own/Caves/level${each}.txt`, strToU8(stroll(each))]));
  tabs = [];
  made = 4;
  duplicated = [];
  /** The model: every level's text, every grid won, and what the game has said that it stored. */
  texts = [1, 2, 3, 4].map((each) => stroll(each));
  won = new Set();
  storedWins = new Set();
  storedScores = new Set();

  folder = (path) => new KeyValueFolder(this.disk, path);
  levelPaths = () => [...this.disk.keys()].filter((path) => LEVEL_PATH.test(path));
  mostCopies = (id) => 1 + this.duplicated.filter((each) => each === id).length;
  stored = () => new ProfileStore(new KeyValueFolder(new PathMap(this.disk), 'profile')).load();

  /** As a file manager would, which needs no room on the disk. */
  move(from, to) {
    PathMap.prototype.set.call(this.disk, to, this.disk.get(from));
    this.disk.delete(from);
  }

  forget(text) {
    expect(this.texts).toContain(text);
    this.texts.splice(this.texts.indexOf(text), 1);
  }

  check() {
    const texts = this.levelPaths().map((path) => strFromU8(this.disk.get(path)));
    expect(texts.sort()).toEqual(this.texts.toSorted());
    const { records, documents } = this.stored();
    expect([...this.won]).toEqual(expect.arrayContaining([...records.keys()]));
    expect([...records.keys()]).toEqual(expect.arrayContaining([...this.storedWins]));
    const tables = documents['high-scores'].tables;
    const signed = (tables[this.packId] ?? []).map(({ run }) => run);
    expect(Object.keys(tables).filter((id) => id !== this.packId)).toEqual([]);
    expect(signed).toEqual([...new Set(signed)]);
    if (signed.length < 10) expect(signed).toEqual(expect.arrayContaining([...this.storedScores]));
  }
}

class Tab {
  constructor(machine) {
    const { folder } = machine;
    const tellOthers = (change) => {
      for (const tab of machine.tabs) if (tab !== this) applyChanges(tab.profile.data, [change]);
    };
    this.machine = machine;
    this.host = windowOn({
      shipped: folder('shipped'),
      own: folder('own'),
      data: folder('profile'),
      onWritten: tellOthers,
    });
    this.profile = memoryProfile(this.host.profile.load().profile, async (change, how) => {
      const isStored = !(await this.host.ask(how, change)) && how === 'save';
      if (isStored && change.to === 'level') machine.storedWins.add(change.id);
      if (isStored && change.to === 'high-scores') machine.storedScores.add(change.entry.run);
      return isStored;
    });
    this.surroundings = surroundingsOf(this.profile);
    machine.packId ??= this.host.library.packInFolder('Caves');
    this.look();
  }

  look() {
    this.pack = this.host.library.readPack(this.machine.packId);
    expect(this.pack.problem).toBeNull();
    followPack(this.profile, this.pack);
  }

  /** Acts on a level of the list as it last saw it. */
  async withLevel(index, act) {
    const file = pick(this.pack.files, index);
    if (!file?.level) return;
    const { level } = file;
    await act(
      chosenIn(this.pack, file),
      this.machine.texts.find((text) => idOfText(text) === levelIdOf(level)),
    );
    this.look();
  }
}

const succeeded = (answer) => answer !== null && !answer.failure;

const COMMANDS = {
  start(tab) {
    const [first] = playableLevels(tab.pack);
    if (first) tab.run = Adventure.start(tab.surroundings, () => tab.pack, first, keptIn(tab.profile, 'runs'));
  },
  async win(tab, _, machine) {
    const { run } = tab;
    if (!run) return;
    run.goOn();
    if (run.state === 'playing') machine.won.add(levelIdOf(walk(run).recorder.leg.level));
    if (!run.isOver) return;
    const played = run.recorder.levels.map(({ level }) => levelIdOf(level));
    for (const { level } of playableLevels(tab.pack)) expect(played).toContain(levelIdOf(level));
    for (const id of played)
      expect(played.filter((each) => each === id).length).toBeLessThanOrEqual(machine.mostCopies(id));
    tab.run = undefined;
    await run.finish('RIK');
  },
  practise(tab, index, machine) {
    const level = pick(
      standingsIn(tab.profile, tab.pack).filter(({ standing }) => standing !== 'locked'),
      index,
    );
    if (level) machine.won.add(levelIdOf(walk(new Practice(tab.surroundings, level, () => tab.pack)).level.level));
  },
  async quit(tab, _, machine) {
    const { run } = tab;
    tab.run = undefined;
    if (!run || !(await run.save())) return;
    const { documents } = machine.stored();
    expect(keptIn({ read: (name) => documents[name] }, 'runs').map(({ replay }) => replay)).toContain(
      run.result.replay,
    );
  },
  continue(tab, index, { packId }) {
    const kept = pick(keptIn(tab.profile, 'runs', packId), index);
    if (!kept) return;
    tab.run = Adventure.resume(tab.surroundings, () => tab.pack, kept);
    expect(tab.run.result.replay).toBe(kept.replay);
  },
  edit: (tab, index, machine) =>
    tab.withLevel(index, async (chosen, old) => {
      const text = stroll(++machine.made);
      if (!succeeded(await tab.host.ask('replace-level', { chosen, text }))) return;
      machine.forget(old);
      machine.texts.push(text);
    }),
  reorder: (tab, index) =>
    tab.withLevel(index, (one) =>
      tab.host.ask('move-level', { one, other: chosenIn(tab.pack, pick(tab.pack.files, index >> 3)) }),
    ),
  duplicate: (tab, index, machine) =>
    tab.withLevel(index, async (chosen, text) => {
      if (!succeeded(await tab.host.ask('duplicate-level', chosen))) return;
      machine.texts.push(text);
      machine.duplicated.push(idOfText(text));
    }),
  delete: (tab, index, machine) =>
    tab.withLevel(index, async (chosen, text) => {
      if ((await tab.host.ask('trash-level', chosen)) === null) machine.forget(text);
    }),
  renameLevel(_, index, machine) {
    const path = pick(machine.levelPaths(), index);
    const to = path?.replace(/[^/]*$/, `Level ${++machine.made + 100}.txt`);
    if (path) machine.move(path, to);
  },
  renamePack(_, __, machine) {
    const name = `own/Caves ${++machine.made}/`;
    for (const path of [...machine.disk.keys()]) {
      if (path.startsWith('own/')) machine.move(path, path.replace(/^own\/[^/]+\//, name));
    }
  },
  look: (tab) => tab.look(),
  fillDisk(_, index, { disk }) {
    disk.writesLeft = index % 4;
  },
  freeDisk(_, __, { disk }) {
    disk.writesLeft = Infinity;
  },
  async reopen(tab, _, machine) {
    COMMANDS.freeDisk(tab, 0, machine);
    await tab.host.profile.flush();
    machine.tabs[machine.tabs.indexOf(tab)] = new Tab(machine);
  },
};

const names = [...Object.keys(COMMANDS), 'start', 'win', 'win', 'win', 'win', 'continue', 'freeDisk'];
const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(63));

test('no text is lost, no win forgotten or misplaced, and nothing is said to be saved that is not', async () => {
  const seen = { wins: 0, scores: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 50, size: 'max' }), async (steps) => {
      const machine = new Machine();
      for (const _ of [0, 1]) machine.tabs.push(new Tab(machine));
      for (const [name, tab, index] of steps) {
        await COMMANDS[name](machine.tabs[tab], index, machine);
        await setImmediate();
        machine.check();
      }
      for (const tab of [...machine.tabs]) await COMMANDS.reopen(tab, 0, machine);
      machine.check();
      const [{ profile, pack }] = machine.tabs;
      expect(new Set(machine.stored().records.keys())).toEqual(machine.won);
      for (const { level, standing } of standingsIn(profile, pack)) {
        expect(standing === 'won').toBe(machine.won.has(levelIdOf(level)));
      }
      seen.wins += machine.won.size;
      seen.scores += machine.storedScores.size;
    }),
    { numRuns: 100 },
  );
  expect(seen.wins).toBeGreaterThan(100);
  expect(seen.scores).toBeGreaterThan(5);
}, 60_000);
