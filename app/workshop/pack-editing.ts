import { fieldPattern, LINE_END, oneLine } from '../game/formats/fields.ts';
import { PATH_KINDS, type PathKind } from '../game/formats/path-lines.ts';
import type { Chapter } from '../game/worlds.ts';

export const PACK_FIELDS = ['title', 'author', 'about', 'story', 'ending'] as const;

export type WorldLine = Pick<Chapter, 'world' | 'firstNumber'>;

/** The lines of pack.txt that are its author's to write. */
export interface PackDetails extends Readonly<Record<(typeof PACK_FIELDS)[number], string>> {
  readonly worlds: readonly WorldLine[];
  /** Its `path:`, `branch:` and `secret:` lines as they were typed, mistakes and all. */
  readonly paths: string;
}

export interface TypedPath {
  readonly kind: PathKind;
  readonly value: string;
}

const PATH_FIELD = fieldPattern(PATH_KINDS.join('|'));

export function typedPathsIn(text: string): TypedPath[] {
  return text.split(LINE_END).flatMap((line) => {
    const [, label, value = ''] = PATH_FIELD.exec(line) ?? [];
    return label ? [{ kind: label.toLowerCase() as PathKind, value: value.trimStart() }] : [];
  });
}

export function textOfPaths(paths: readonly TypedPath[]): string {
  return paths.map(({ kind, value }) => `${kind}: ${value}`).join('\n');
}

/** The text of a pack.txt with these lines changed where they stand, and every other line as it was. */
export function editedPackText(text: string, change: Partial<PackDetails>): string {
  let lines = text.split(LINE_END);
  if (lines.at(-1) === '') lines.pop();
  const replace = (pattern: RegExp, added: readonly string[]): void => {
    const first = lines.findIndex((line) => pattern.test(line));
    const others = lines.filter((line) => !pattern.test(line));
    lines = others.toSpliced(first < 0 ? others.length : first, 0, ...added);
  };
  const set = (label: string, values: readonly string[]): void =>
    replace(
      fieldPattern(label),
      values.map((value) => `${label}: ${value}`),
    );
  for (const field of PACK_FIELDS) {
    const value = change[field];
    if (value !== undefined) set(field, [oneLine(value)].filter(Boolean));
  }
  if (change.worlds) set('world', worldValues(change.worlds));
  if (change.paths !== undefined) {
    const paths = typedPathsIn(change.paths).filter(({ value }) => oneLine(value));
    replace(
      PATH_FIELD,
      paths.map(({ kind, value }) => `${kind}: ${oneLine(value)}`),
    );
  }
  return [...lines, ''].join(/\r\n?/.exec(text)?.[0] ?? '\n');
}

function worldValues(worlds: readonly WorldLine[]): string[] {
  return worlds
    .toSorted((a, b) => a.firstNumber - b.firstNumber)
    .map(({ world, firstNumber }) => (firstNumber > 1 ? `${world} from ${firstNumber}` : world));
}
