import type { Documents, LevelRecord } from './documents.ts';
import { MIGRATIONS, type Migrated, type Migration } from './migrations.ts';
import { DOCUMENT_SCHEMAS, levelRecord } from './schemas.ts';

/** Every kind of file in a profile. */
export type Stored = Documents & { level: LevelRecord };
export type StoredKind = keyof Stored;

export interface ReadDocument<Kind extends StoredKind> {
  readonly document: Stored[Kind];
  /** The version that it was migrated from, if it was. */
  readonly from: number | null;
  /** Records that a migration moved out of the document. Store them before the document, or they could be lost. */
  readonly records: readonly (readonly [levelId: string, record: LevelRecord])[];
}

const SCHEMAS = { ...DOCUMENT_SCHEMAS, level: levelRecord };

/** Migrates a document of any released version to today's. It throws if a migration does. */
export function readDocument<Kind extends StoredKind>(
  kind: Kind,
  value: unknown,
  chain: readonly Migration[] = MIGRATIONS[kind],
): ReadDocument<Kind> | 'damaged' | 'newer' {
  const version = (value as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || !Number.isInteger(version) || version < 1) return 'damaged';
  if (version > chain.length + 1) return 'newer';

  let [current, given]: [unknown, NonNullable<Migrated['records']>] = [value, []];
  for (const [index, migrate] of chain.slice(version - 1).entries()) {
    const next = migrate(current);
    if (!next) return 'damaged';
    current = { version: version + index + 1, ...next.document };
    given = [...given, ...(next.records ?? [])];
  }

  const document = SCHEMAS[kind].safeParse(current).data as Stored[Kind] | undefined;
  const records = given.flatMap(([id, record]) => {
    const read = readDocument('level', record);
    return typeof read === 'string' ? [] : [[id, read.document] as const];
  });
  if (!document || records.length < given.length) return 'damaged';
  return { document, from: version > chain.length ? null : version, records };
}
