// The shapes of what is stored. Only the host checks them, so the page need not load them.

import * as z from 'zod/mini';
import { ASSISTS } from '../game/assists.ts';
import { WORLDS } from '../game/worlds.ts';
import { MEDALS } from './documents.ts';
import { BINDABLE_ACTIONS, SLOWEST_PERCENT } from './settings.ts';

const count = z.int().check(z.nonnegative());
const percent = (least: number): z.ZodMiniNumber => z.int().check(z.gte(least), z.lte(100));
const table = <Entry extends z.ZodMiniType>(entry: Entry): z.ZodMiniRecord<z.ZodMiniString, Entry> =>
  z.record(z.string(), entry);

export const levelId = z.string().check(z.regex(/^[\da-f]{24}$/));

/** How a result differs from one made on the shipped levels, at full speed and with no assist. */
export const marks = z.array(z.enum(['edited', 'slowed', 'assisted']));

const initials = z.string().check(z.regex(/^[A-Z0-9]{3}$/));

export const highScore = z.strictObject({
  /** The run's id, which keeps it from being listed twice. Null in entries that are older than run ids. */
  run: z.nullable(z.string()),
  initials,
  score: count,
  /** The level that the run ended on; in Roll, the platform. */
  level: count,
  victory: z.boolean(),
  marks,
  replay: z.nullable(z.string()),
});

export const bestTime = z.strictObject({ ticks: count, parTicks: z.nullable(count), marks, replay: z.string() });

/** A grid gets a record when it is first won. Each record is a file of its own, so a win writes only one. */
export const levelRecord = z.strictObject({
  version: z.literal(3),
  best: z.nullable(bestTime),
  /** The best medal won at full speed with no assist, and the best won otherwise. */
  medal: z.nullable(z.enum(MEDALS)),
  aidedMedal: z.nullable(z.enum(MEDALS)),
  gems: count,
  /** In a puzzle: the fewest changes that he has won with, and the fewest that the solver asks of him. */
  changes: z.nullable(count),
  parChanges: z.nullable(count),
});

export const packProgress = z.strictObject({
  /** The id of the level last seen under each number. It tells an edited level from a moved one. */
  seen: table(levelId),
  /** Unsolved levels that stay open, because they are edits of won ones. */
  reopened: z.array(levelId),
  /**
   * Migrated progress: the levels numbered below this were won. They get their records when the pack is next opened.
   */
  wonBefore: count,
  /** Levels that are open out of turn: secrets that he has found, and those that were open before the pack had branches. */
  opened: z.optional(z.array(levelId)),
  /** He had earned the ending before the pack had branches. */
  ended: z.optional(z.literal(true)),
  /**
   * Migrated progress: he played the levels up to this number as one line. It becomes `opened` and `ended` when the pack
   * is next opened.
   */
  inLineUpTo: z.optional(count),
});

/** `mark` identifies the folder even if it is renamed. It is null where only the name identifies it. */
export const packFolder = z.strictObject({ name: z.string(), mark: z.nullable(z.string()) });

/** `owner` is the id of a pack or an arcade game. `order` goes up with every write, so the highest is the latest. */
const unfinished = { owner: z.string(), order: count };

/** As they are typed, so a world's number may be 0 or the same as another's. */
const packDetails = z.strictObject({
  title: z.string(),
  author: z.string(),
  about: z.string(),
  story: z.string(),
  ending: z.string(),
  paths: z.string(),
  worlds: z.readonly(z.array(z.strictObject({ world: z.enum(WORLDS), firstNumber: count }))),
});

export const savedAttempt = z.strictObject({
  seed: count,
  moves: z.string(),
  switches: z.readonly(z.array(z.strictObject({ afterTicks: count, assists: z.readonly(z.array(z.enum(ASSISTS))) }))),
});

/** A win as it is sent to a friend. `isHelped` is the sender's own word for rewinds, hints and a slower speed in a race. */
export const sharedRun = z.strictObject({
  name: z.string(),
  mode: z.enum(['puzzle', 'time-trial']),
  isHelped: z.boolean(),
  ...savedAttempt.shape,
});

export const friendResult = z.strictObject({ ...sharedRun.shape, changes: count, ticks: count });

/** By the level's id. */
export const friendResults = z.record(levelId, z.array(friendResult));

/** The fields of a `History`. Its decisions are found by playing the moves again. */
export const savedHistory = z.strictObject({
  earlier: z.array(savedAttempt),
  now: savedAttempt,
  undone: z.array(savedAttempt),
  leftAtTicks: count,
});

export const UNFINISHED_SCHEMAS = {
  /** A puzzle that he has begun. Its `owner` is the level's id. */
  'half-done': z.strictObject({ ...unfinished, history: savedHistory, isHelped: z.boolean() }),
  /** `skipped` holds the ids of the levels before the run's first. Null means all those with lower numbers. */
  runs: z.strictObject({
    ...unfinished,
    id: z.string(),
    replay: z.string(),
    /** Whether it has had the solver's help. */
    assisted: z.boolean(),
    marks,
    isLevelSlowed: z.boolean(),
    skipped: z.nullable(z.array(levelId)),
  }),
  /** `saved` is the file's text when it was last read or written, or null for a level that has no file yet. */
  draft: z.strictObject({
    ...unfinished,
    fileName: z.string(),
    text: z.string(),
    saved: z.nullable(z.string()),
    copies: count,
  }),
  /** A pack's title and look. `saved` is what its file said when the editing began. */
  'pack-draft': z.strictObject({ ...unfinished, details: packDetails, saved: packDetails }),
  /** `isUnsent` is true if the game holds a move by mail that may not have been sent yet. */
  'board-games': z.strictObject({ ...unfinished, text: z.string(), isUnsent: z.boolean() }),
  /** What a run of Roll has earned so far. */
  roll: z.strictObject({ ...unfinished, result: z.omit(highScore, { initials: true }) }),
};

export const settings = z.strictObject({
  musicPercent: percent(0),
  effectsPercent: percent(0),
  speedPercent: percent(SLOWEST_PERCENT),
  motion: z.enum(['system', 'full', 'reduced']),
  highContrast: z.boolean(),
  captions: z.boolean(),
  warnsOfLoss: z.boolean(),
  showsClock: z.boolean(),
  /** In a puzzle, an arrow's step waits for enemies and is never taken into harm. */
  carefulSteps: z.boolean(),
  endlessLives: z.boolean(),
  harmlessEnemies: z.boolean(),
  /** The initials that were signed last. */
  initials,
  outfit: z.string(),
  keys: z.record(z.enum(BINDABLE_ACTIONS), z.array(z.string())),
  buttons: z.record(z.enum(BINDABLE_ACTIONS), z.array(count)),
  steeringThumb: z.enum(['left', 'right']),
  wholePixels: z.boolean(),
  /** A tag such as `de`. If it is empty or unknown to this version, the system's language is used. */
  language: z.string(),
  /** The name that his new levels, packs and challenges are given. */
  author: z.string(),
});

/** A run's ticks so far, at the end of each level that it won. */
export const splits = z.strictObject({
  run: z.string(),
  levels: z.array(z.strictObject({ id: levelId, ticks: count })),
});

const difficulty = z.enum(['easy', 'medium', 'hard']);

/** Something that Continue can lead back to. A `loose` level belongs to no pack, so it is kept as its text. */
export const pastime = z.union([
  z.strictObject({ kind: z.literal('map'), pack: z.string(), level: z.string(), number: count }),
  z.strictObject({ kind: z.literal('run'), pack: z.string() }),
  z.strictObject({ kind: z.literal('daily'), day: z.string(), difficulty }),
  z.strictObject({ kind: z.literal('endless'), difficulty, idea: z.optional(z.string()) }),
  z.strictObject({ kind: z.literal('loose'), text: z.string() }),
  z.strictObject({ kind: z.literal('board-game'), game: z.string(), isOver: z.boolean() }),
]);

export const logbook = z.strictObject({
  feats: z.array(z.string()),
  /** The story scenes that have been shown. */
  scenes: z.array(z.string()),
  playedTicks: count,
  /** The pack that the workshop and the high scores open at. */
  lastPack: z.string(),
  /** What he has played, the latest first. */
  recent: z.array(pastime),
  /** The generated puzzles in which he had the solver's help before he first solved them. */
  hinted: z.array(levelId),
  /** The tips on controls that he no longer needs. */
  taught: z.array(z.string()),
  /** The best run from each starting level. The best is the one that got farthest, and of those the fastest. */
  splits: table(splits),
});

/** By the idea's id: the win in which he first used it, the tick at which he did, and the look that the level had. */
export const foundIdeas = table(z.strictObject({ replay: z.string(), tick: count, world: z.enum(WORLDS) }));

/** Generated levels are kept as their text, so that a later generator cannot change them. */
export const puzzles = z.strictObject({
  /** By day and difficulty. */
  daily: table(z.string()),
  /** The endless puzzle that was begun last at each difficulty, and about each idea. */
  endless: table(z.strictObject({ seed: count, text: z.string() })),
});

export const windowPlacement = z.strictObject({
  bounds: z.nullable(z.strictObject({ x: z.int(), y: z.int(), width: count, height: count })),
  maximized: z.boolean(),
  fullscreen: z.boolean(),
});

/**
 * These and the levels' records are all that is stored for a player. A change of shape needs a step in migrations.ts.
 */
export const DOCUMENT_SCHEMAS = {
  'high-scores': z.strictObject({ version: z.literal(2), tables: table(z.array(highScore)) }),
  progress: z.strictObject({ version: z.literal(3), packs: table(packProgress), rollDistance: count }),
  packs: z.strictObject({ version: z.literal(1), folders: table(packFolder) }),
  runs: z.strictObject({ version: z.literal(3), kept: table(UNFINISHED_SCHEMAS.runs) }),
  draft: z.strictObject({ version: z.literal(2), kept: table(UNFINISHED_SCHEMAS.draft) }),
  'pack-draft': z.strictObject({ version: z.literal(1), kept: table(UNFINISHED_SCHEMAS['pack-draft']) }),
  'board-games': z.strictObject({ version: z.literal(2), kept: table(UNFINISHED_SCHEMAS['board-games']) }),
  roll: z.strictObject({ version: z.literal(1), kept: table(UNFINISHED_SCHEMAS.roll) }),
  'half-done': z.strictObject({ version: z.literal(1), kept: table(UNFINISHED_SCHEMAS['half-done']) }),
  logbook: z.strictObject({ version: z.literal(2), ...logbook.shape }),
  ideas: z.strictObject({ version: z.literal(1), found: foundIdeas }),
  friends: z.strictObject({ version: z.literal(1), levels: friendResults }),
  puzzles: z.strictObject({ version: z.literal(1), ...puzzles.shape }),
  settings: z.strictObject({ version: z.literal(4), ...settings.shape }),
  window: z.strictObject({ version: z.literal(1), ...windowPlacement.shape }),
};
