import * as z from 'zod/mini';
import { BINDABLE_ACTIONS, DEFAULT_KEYS, SLOWEST_PERCENT } from './settings.ts';

const count = z.int().check(z.nonnegative());
const percent = (least: number): z.ZodMiniNumber => z.int().check(z.gte(least), z.lte(100));

/** What sets a result apart from one made on the shipped levels at full speed. */
const marks = z.array(z.enum(['edited', 'slowed']));

const highScore = z.strictObject({
  initials: z.string().check(z.regex(/^[A-Z0-9]{3}$/)),
  score: count,
  /** The level that the run ended on; in Roll, the platform. */
  level: count,
  victory: z.boolean(),
  marks,
  replay: z.nullable(z.string()),
});

const bestTime = z.strictObject({ ticks: count, parTicks: z.nullable(count), marks, replay: z.string() });

const savedRun = z.strictObject({ replay: z.string(), assisted: z.boolean(), marks });

/** `saved` is the file's text when editing began, or null for a level that has no file yet. */
const draft = z.strictObject({
  pack: z.string(),
  fileName: z.string(),
  text: z.string(),
  saved: z.nullable(z.string()),
});

const bounds = z.strictObject({ x: z.int(), y: z.int(), width: count, height: count });

/**
 * All that the game stores for a player. A change of shape needs a new version, a migration and a fixture.
 * Tables, runs and levels reached are kept by the id of a pack or an arcade game.
 */
export const DOCUMENT_SCHEMAS = {
  'high-scores': z.strictObject({ version: z.literal(1), tables: z.record(z.string(), z.array(highScore)) }),
  progress: z.strictObject({
    version: z.literal(1),
    /** The highest level number reached. */
    reached: z.record(z.string(), count),
    /** By the checksum of the level's grid: a time belongs to a layout, whatever its file is called. */
    bests: z.record(z.string(), bestTime),
  }),
  runs: z.strictObject({ version: z.literal(1), runs: z.record(z.string(), savedRun) }),
  draft: z.strictObject({ version: z.literal(1), current: z.nullable(draft) }),
  /** The text of each board game in progress. */
  'board-games': z.strictObject({ version: z.literal(1), games: z.record(z.string(), z.string()) }),
  settings: z.strictObject({
    version: z.literal(1),
    musicPercent: percent(0),
    effectsPercent: percent(0),
    speedPercent: percent(SLOWEST_PERCENT),
    motion: z.enum(['system', 'full', 'reduced']),
    highContrast: z.boolean(),
    captions: z.boolean(),
    keys: z.record(z.enum(BINDABLE_ACTIONS), z.array(z.string())),
  }),
  window: z.strictObject({
    version: z.literal(1),
    bounds: z.nullable(bounds),
    maximized: z.boolean(),
    fullscreen: z.boolean(),
  }),
};

export type DocumentName = keyof typeof DOCUMENT_SCHEMAS;
export type Documents = { [Name in DocumentName]: z.infer<(typeof DOCUMENT_SCHEMAS)[Name]> };
export type Mark = z.infer<typeof marks>[number];
export type HighScore = z.infer<typeof highScore>;
export type BestTime = z.infer<typeof bestTime>;
export type SavedRun = z.infer<typeof savedRun>;
export type Draft = z.infer<typeof draft>;

export const FRESH_DOCUMENTS: Documents = {
  'high-scores': { version: 1, tables: {} },
  progress: { version: 1, reached: {}, bests: {} },
  runs: { version: 1, runs: {} },
  draft: { version: 1, current: null },
  'board-games': { version: 1, games: {} },
  settings: {
    version: 1,
    musicPercent: 60,
    effectsPercent: 80,
    speedPercent: 100,
    motion: 'system',
    highContrast: false,
    captions: false,
    keys: DEFAULT_KEYS,
  },
  window: { version: 1, bounds: null, maximized: false, fullscreen: false },
};

export const DOCUMENT_NAMES = Object.keys(DOCUMENT_SCHEMAS) as DocumentName[];

export type ParsedDocument<Name extends DocumentName> = Documents[Name] | 'damaged' | 'newer';

export function parseDocument<Name extends DocumentName>(name: Name, text: string): ParsedDocument<Name> {
  let value: { version?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch {
    return 'damaged';
  }
  if (typeof value?.version === 'number' && value.version > FRESH_DOCUMENTS[name].version) return 'newer';
  return (DOCUMENT_SCHEMAS[name].safeParse(value).data as Documents[Name] | undefined) ?? 'damaged';
}
