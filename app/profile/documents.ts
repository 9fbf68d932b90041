import * as z from 'zod/mini';

const count = z.int().check(z.nonnegative());

const highScore = z.strictObject({
  initials: z.string().check(z.regex(/^[A-Z0-9]{3}$/)),
  score: count,
  /** The level that the run ended on. */
  level: count,
  victory: z.boolean(),
  replay: z.string(),
});

const bestTime = z.strictObject({ ticks: count, parTicks: z.nullable(count), replay: z.string() });

/** All that the game stores for a player. A change of shape needs a new version, a migration and a fixture. */
export const DOCUMENT_SCHEMAS = {
  'high-scores': z.strictObject({ version: z.literal(1), scores: z.array(highScore) }),
  progress: z.strictObject({
    version: z.literal(1),
    /** The highest level number reached. */
    reached: count,
    /** By the checksum of the level's grid: a time belongs to a layout, whatever its file is called. */
    bests: z.record(z.string(), bestTime),
  }),
  run: z.strictObject({
    version: z.literal(1),
    current: z.nullable(z.strictObject({ replay: z.string(), assisted: z.boolean() })),
  }),
};

export type DocumentName = keyof typeof DOCUMENT_SCHEMAS;
export type Documents = { [Name in DocumentName]: z.infer<(typeof DOCUMENT_SCHEMAS)[Name]> };
export type HighScore = z.infer<typeof highScore>;
export type BestTime = z.infer<typeof bestTime>;

export const FRESH_DOCUMENTS: Documents = {
  'high-scores': { version: 1, scores: [] },
  progress: { version: 1, reached: 1, bests: {} },
  run: { version: 1, current: null },
};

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
