import * as z from 'zod/mini';
import type { UnfinishedName } from './documents.ts';
import {
  foundIdeas,
  friendResults,
  highScore,
  levelId,
  levelRecord,
  logbook,
  packFolder,
  packProgress,
  puzzles,
  settings,
  UNFINISHED_SCHEMAS,
  windowPlacement,
} from './schemas.ts';

/**
 * Sets or removes the entry under `key`. It also removes the entries in `replaces`, unless their `order` has changed.
 */
const unfinishedChange = <Name extends UnfinishedName>(name: Name) =>
  z.strictObject({
    to: z.literal(name),
    key: z.string(),
    entry: z.nullable(UNFINISHED_SCHEMAS[name]),
    replaces: z.array(z.strictObject({ key: z.string(), order: z.int() })),
  });

/**
 * A save says what has changed, never what a whole document should be. It is applied to what is stored by then, so two
 * tabs keep each other's work; and applying it twice does no more than once, so one that failed can be tried again.
 */
export const changeSchema = z.union([
  z.strictObject({ to: z.literal('level'), id: levelId, record: levelRecord }),
  z.strictObject({ to: z.literal('high-scores'), table: z.string(), entry: highScore }),
  z.strictObject({ to: z.literal('progress'), pack: z.string(), progress: packProgress }),
  z.strictObject({ to: z.literal('progress'), rollDistance: z.int().check(z.nonnegative()) }),
  z.strictObject({ to: z.literal('packs'), folders: z.record(z.string(), packFolder) }),
  z.strictObject({ to: z.literal('logbook'), logbook: z.partial(logbook) }),
  z.strictObject({ to: z.literal('ideas'), found: foundIdeas }),
  z.strictObject({ to: z.literal('friends'), levels: friendResults }),
  z.strictObject({ to: z.literal('puzzles'), ...z.partial(puzzles).shape }),
  z.strictObject({ to: z.literal('settings'), settings: z.partial(settings) }),
  z.strictObject({ to: z.literal('window'), placement: windowPlacement }),
  unfinishedChange('runs'),
  unfinishedChange('draft'),
  unfinishedChange('pack-draft'),
  unfinishedChange('board-games'),
  unfinishedChange('roll'),
  unfinishedChange('half-done'),
]);
