import * as z from 'zod/mini';
import { levelIdOf } from '../game/level-id.ts';
import type { DocumentName } from './documents.ts';

// A released migration and the shape that it reads must never change. So they share nothing with today's schemas.

/** A migration's result: the next version of the document, and any levels' records that were moved out of it. */
export interface Migrated {
  readonly document: object;
  readonly records?: readonly (readonly [levelId: string, record: object])[];
}

/** Undefined if the document is not of the shape that its version had. */
export type Migration = (document: unknown) => Migrated | undefined;

function step<Old>(shape: () => z.ZodMiniType<Old>, migrate: (old: Old) => Migrated): Migration {
  return (document) => {
    const { data } = shape().safeParse(document);
    return data === undefined ? undefined : migrate(data);
  };
}

function mapEntries<Old, New>(table: Record<string, Old>, change: (old: Old, key: string) => New): Record<string, New> {
  return Object.fromEntries(Object.entries(table).map(([key, old]) => [key, change(old, key)]));
}

const scoresGetRunIds = step(
  () => z.object({ tables: z.record(z.string(), z.array(z.looseObject({ score: z.int() }))) }),
  ({ tables }) => ({
    document: { tables: mapEntries(tables, (table) => table.map((entry) => ({ run: null, ...entry }))) },
  }),
);

const bestsBecomeRecords = step(
  () =>
    z.object({
      reached: z.record(z.string(), z.int()),
      bests: z.record(z.string(), z.looseObject({ replay: z.string() })),
    }),
  ({ reached: { roll = 0, ...reached }, bests }) => ({
    document: {
      packs: mapEntries(reached, (wonBefore) => ({ seen: {}, reopened: [], wonBefore })),
      rollDistance: roll,
    },
    // Version 1 keyed them by a checksum too short to tell thousands of grids apart, so the id comes from the replay's
    // grid.
    records: Object.values(bests).flatMap((best) => {
      const grid = best.replay.match(/^\S{20}$/gm);
      return grid ? [[levelIdOf({ grid }), { version: 1, best }] as const] : [];
    }),
  }),
);

const progressPredatesBranches = step(
  () =>
    z.object({
      packs: z.record(z.string(), z.looseObject({ seen: z.record(z.string(), z.string()) })),
      rollDistance: z.int(),
    }),
  ({ packs, rollDistance }) => {
    const lastOf = (seen: object): number =>
      Object.keys(seen).reduce((last, key) => Math.max(last, Number(key) || 0), 0);
    return {
      document: { packs: mapEntries(packs, (old) => ({ ...old, inLineUpTo: lastOf(old.seen) })), rollDistance },
    };
  },
);

const runsGetKeys = step(
  () => z.object({ runs: z.record(z.string(), z.looseObject({ replay: z.string() })) }),
  ({ runs }) => ({
    document: { kept: mapEntries(runs, (run, owner) => ({ ...run, owner, order: 0, id: owner, skipped: null })) },
  }),
);

const draftGetsKey = step(
  () => z.object({ current: z.nullable(z.looseObject({ pack: z.string() })) }),
  ({ current }) => {
    if (!current) return { document: { kept: {} } };
    const { pack: owner, ...draft } = current;
    // The number of copies was not stored. The largest number keeps the editor from mistaking a copy for the moved
    // file.
    return { document: { kept: { [owner]: { ...draft, owner, order: 0, copies: Number.MAX_SAFE_INTEGER } } } };
  },
);

const gamesGetKeys = step(
  () => z.object({ games: z.record(z.string(), z.string()) }),
  ({ games }) => ({
    document: {
      kept: mapEntries(games, (text, owner) => ({ owner, order: 0, text, isUnsent: /: correspondent,/.test(text) })),
    },
  }),
);

const runsKnowTheLevelsSpeed = step(
  () => z.object({ kept: z.record(z.string(), z.looseObject({ marks: z.array(z.string()) })) }),
  ({ kept }) => ({
    document: { kept: mapEntries(kept, (run) => ({ ...run, isLevelSlowed: run.marks.includes('slowed') })) },
  }),
);

const recordsGetMedalsAndGems = step(
  () => z.object({ best: z.unknown() }),
  ({ best }) => ({ document: { best, medal: null, gems: 0 } }),
);

const recordsGetChanges = step(
  () =>
    z.object({ best: z.nullable(z.looseObject({ marks: z.array(z.string()) })), medal: z.unknown(), gems: z.int() }),
  ({ best, medal, gems }) => {
    // An unaided time always replaces an aided one. So if the best time is aided, every timed win was.
    const medals = best?.marks.length ? { medal: null, aidedMedal: medal } : { medal, aidedMedal: null };
    return { document: { best, ...medals, gems, changes: null, parChanges: null } };
  },
);

const logbookGetsMoreLists = step(
  () => z.looseObject({}),
  ({ version: _, ...old }) => ({ document: { ...old, recent: [], hinted: [], taught: [] } }),
);

const settingsForPuzzles = step(
  () => z.looseObject({ keys: z.record(z.string(), z.array(z.string())) }),
  ({ version: _, keys, ...old }) => {
    // A new action gets a default key only if the player has not bound that key to something else.
    const taken = Object.values(keys).flat();
    const free = (codes: string, most: number): string[] =>
      codes
        .split(' ')
        .filter((code) => !taken.includes(code))
        .slice(0, most);
    const added = {
      undo: free('KeyU KeyX KeyC KeyV', 2),
      step: free('Period Comma', 1),
      restart: free('KeyT KeyM', 1),
    };
    const switches = { warnsOfLoss: false, showsClock: false, endlessLives: false, harmlessEnemies: false };
    return { document: { ...old, ...switches, initials: 'AAA', outfit: '', keys: { ...keys, ...added } } };
  },
);

const settingsForAnyScreen = step(
  () => z.looseObject({}),
  ({ version: _, ...old }) => {
    const cross = { left: [14], right: [15], up: [12], down: [13] };
    const others = { pause: [9], 'give-up': [8], hint: [3], rewind: [2], undo: [4], step: [5], restart: [11] };
    const added = {
      buttons: { ...cross, ...others },
      steeringThumb: 'left',
      wholePixels: false,
      language: '',
      author: '',
    };
    return { document: { ...old, ...added } };
  },
);

/** Each new action, with the keys and buttons that it prefers. It takes only those that the player has not bound. */
const ADDED_IN_VERSION_4: Readonly<Record<string, { keys: string[]; keyCount: number; buttons: number[] }>> = {
  redo: { keys: ['KeyY', 'KeyC', 'KeyV', 'KeyI'], keyCount: 2, buttons: [7, 6, 10] },
  look: { keys: ['KeyL', 'KeyE', 'KeyO', 'KeyK'], keyCount: 2, buttons: [10, 6] },
  hurry: { keys: ['ShiftLeft', 'KeyF', 'ShiftRight', 'KeyG'], keyCount: 2, buttons: [6, 10] },
};

const settingsGetMoreActions = step(
  () =>
    z.looseObject({
      keys: z.record(z.string(), z.array(z.string())),
      buttons: z.record(z.string(), z.array(z.int())),
    }),
  ({ version: _, ...old }) => {
    const [keys, buttons] = [{ ...old.keys }, { ...old.buttons }];
    const free = <Input>(wanted: Input[], bound: Record<string, Input[]>): Input[] =>
      wanted.filter((input) => !Object.values(bound).flat().includes(input));
    for (const [action, wanted] of Object.entries(ADDED_IN_VERSION_4)) {
      keys[action] = free(wanted.keys, keys).slice(0, wanted.keyCount);
      buttons[action] = free(wanted.buttons, buttons).slice(0, 1);
    }
    return { document: { ...old, keys, buttons, carefulSteps: false } };
  },
);

/** Each document's chain: the first step leads from version 1 to 2, the second from 2 to 3, and so on. */
export const MIGRATIONS: Readonly<Record<DocumentName | 'level', readonly Migration[]>> = {
  'high-scores': [scoresGetRunIds],
  progress: [bestsBecomeRecords, progressPredatesBranches],
  packs: [],
  runs: [runsGetKeys, runsKnowTheLevelsSpeed],
  draft: [draftGetsKey],
  'pack-draft': [],
  'board-games': [gamesGetKeys],
  roll: [],
  'half-done': [],
  logbook: [logbookGetsMoreLists],
  ideas: [],
  friends: [],
  puzzles: [],
  settings: [settingsForPuzzles, settingsForAnyScreen, settingsGetMoreActions],
  window: [],
  level: [recordsGetMedalsAndGems, recordsGetChanges],
};
