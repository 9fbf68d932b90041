import { closest, distance } from 'fastest-levenshtein';
import { t } from '../../text/catalogue.ts';
import { type Chapter, WORLDS, type World, worldNamed } from '../worlds.ts';
import { fieldPattern, oneLine, plainLines } from './fields.ts';
import { MOST_PATH_LINES, type NumberedPathLine, PATH_KINDS, type PathKind, parsePathLine } from './path-lines.ts';
import { type Problem, problem } from './problem.ts';

export const PACK_FILE = 'pack.txt';

/** However it was capitalised, and though Windows may have hidden a second extension. */
export function isPackFile(fileName: string): boolean {
  return /^pack *(\.txt)+$/i.test(fileName);
}

/** The one that is read, where a folder has several spellings of it. */
export function packFileAmong(fileNames: readonly string[]): string | undefined {
  return fileNames.includes(PACK_FILE) ? PACK_FILE : fileNames.filter(isPackFile).sort()[0];
}

export const PACK_TEXTS = ['title', 'author', 'about', 'ending', 'story', 'id'] as const;
const LABELS = [...PACK_TEXTS, 'world'];
const ANY_FIELD = fieldPattern('[a-z]{1,20}');
const LABEL_ALONE = new RegExp(`^\\s*(${LABELS.filter((label) => label !== 'story').join('|')})[\\s,;]+\\S`, 'i');
const PATH_LABEL_ALONE = new RegExp(`^\\s*(${PATH_KINDS.join('|')})[\\s,;]+(?:levels? ?)?\\d`, 'i');
const MOST_PROBLEMS = 20;

/** What pack.txt says. A text that it leaves out is empty. */
export interface PackText extends Readonly<Record<(typeof PACK_TEXTS)[number], string>> {
  readonly chapters: readonly Chapter[];
  readonly paths: readonly NumberedPathLine[];
  /** Warnings all: the pack plays without the lines that they name. */
  readonly problems: readonly Problem[];
}

export function parsePackText(text: string): PackText {
  const texts = { title: '', author: '', about: '', ending: '', story: '', id: '' };
  const worlds = new Map<number, World>();
  const paths: NumberedPathLine[] = [];
  const problems: Problem[] = [];

  const readWorld = (value: string): string | undefined => {
    const [, name = '', from = '1'] = /^(.*?)(?:,? from(?: level)? ?(\d{1,9}))?\.?$/is.exec(value) ?? [];
    const [world, number] = [worldNamed(name), Math.max(Number(from), 1)];
    if (!world) {
      return t('pack-text.no-such-world', {
        name: name.slice(0, 40),
        worlds: WORLDS.join(', '),
        example: closest(name.slice(0, 40).toLowerCase(), WORLDS),
      });
    }
    if (worlds.has(number)) return t('pack-text.world-twice', { number });
    worlds.set(number, world);
    return undefined;
  };
  const readPath = (kind: PathKind, value: string, line: number): string | undefined => {
    if (paths.length === MOST_PATH_LINES) return t('pack-text.too-many-paths', { limit: MOST_PATH_LINES });
    const path = parsePathLine(kind, value);
    if (typeof path === 'string') return path;
    paths.push({ ...path, line });
    return undefined;
  };
  /** Returns what is wrong with the line. */
  const read = (label: string, value: string, line: number): string | undefined => {
    const kind = PATH_KINDS.find((each) => each === label);
    if (kind) return value ? readPath(kind, value, line) : undefined;
    const field = PACK_TEXTS.find((each) => each === label);
    if (label === 'world') return value ? readWorld(value) : undefined;
    // The game may add an id after an older one.
    if (field && field !== 'id' && texts[field]) return t('pack-text.twice', { label });
    if (field) texts[field] = value;
    const meant = labelMeantBy(label, value);
    return field || !meant ? undefined : t('pack-text.no-such-line', { label, meant });
  };

  plainLines(text).forEach((line, index) => {
    const [, label, value = ''] = ANY_FIELD.exec(line) ?? [];
    const [, bare] = LABEL_ALONE.exec(line) ?? PATH_LABEL_ALONE.exec(line) ?? [];
    const mistake = label
      ? read(label.toLowerCase(), oneLine(value), index + 1)
      : bare && t('pack-text.no-colon', { label: bare });
    if (!mistake || problems.length === MOST_PROBLEMS) return;
    problems.push(problem('bad-pack-line', mistake, { line: index + 1, column: 1 }));
  });
  return { ...texts, chapters: chaptersOf(worlds), paths, problems };
}

function labelMeantBy(label: string, value: string): string | undefined {
  if (label === 'name') return 'title';
  const isNear = (each: string): boolean => distance(each, label) <= 2;
  // Many a word is near `path`, so the rest of the line must fit too.
  const fits = (kind: PathKind): boolean => {
    const path = parsePathLine(kind, value);
    return typeof path !== 'string' && label[0] === kind[0] && (path.steps.length > 1 || value.includes('-'));
  };
  return (
    LABELS.find((each) => !['id', 'story'].includes(each) && isNear(each)) ??
    PATH_KINDS.find((kind) => isNear(kind) && fits(kind))
  );
}

function chaptersOf(worlds: ReadonlyMap<number, World>): Chapter[] {
  const rounds = new Map<World, number>();
  return [...worlds]
    .sort(([a], [b]) => a - b)
    .map(([firstNumber, world]) => {
      const round = (rounds.get(world) ?? 0) + 1;
      rounds.set(world, round);
      return { world, firstNumber, round };
    });
}

/** The text with this as its one `id:` line, and all else as it was. */
export function withPackId(text: string, id: string): string {
  const lineEnd = /\r\n?/.exec(text)?.[0] ?? '\n';
  const lines = text.split(/\r\n?|\n/).filter((line) => ANY_FIELD.exec(line)?.[1]?.toLowerCase() !== 'id');
  if (lines.at(-1) === '') lines.pop();
  return [...lines, `id: ${id}`, ''].join(lineEnd);
}
