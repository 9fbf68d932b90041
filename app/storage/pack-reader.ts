import { holdsGrid } from '../game/formats/level-text.ts';
import { levelNumberOf, MAX_PACK_LEVELS, orderPack, type PackEntry } from '../game/formats/pack-order.ts';
import type { Problem } from '../game/formats/problem.ts';
import { MAX_LEVEL_BYTES } from '../game/level.ts';
import { digestOf, levelIdOf } from '../game/level-id.ts';
import { graphOfFiles, nextNumber, type Pack, type PackFile } from '../game/pack.ts';
import { type Chapter, chapterAt } from '../game/worlds.ts';
import { language, t } from '../text/catalogue.ts';
import { explainFileError, unreadable } from './file-errors.ts';
import type { Folder } from './folder.ts';
import { parseDecodedLevel, tooLarge } from './level-bytes.ts';
import type { PackLocation } from './pack-locations.ts';
import { decodeText } from './text-files.ts';

type Parsed = Pick<PackFile, 'level' | 'problems' | 'digest' | 'stamp'>;
type FileWithoutChapter = Omit<PackFile, 'chapter'>;

/** Levels with no problems that were parsed beforehand, by their files' text. */
export type ParsedAhead = ReadonlyMap<string, Pick<PackFile, 'level' | 'digest'>>;

/** Reads one pack's levels again and again, parsing only the files that have changed. */
export class PackReader {
  /** The files of this read and of the one before, by path. */
  private parsed = new Map<string, Parsed>();
  private before = this.parsed;
  /** The cached problems are worded in this language, so another language empties the cache. */
  private language = language();

  constructor(private readonly parsedAhead?: ParsedAhead) {}

  read({ id, name, author, about, isGuest, text, shipped, own }: PackLocation, only?: PackEntry): Pack {
    [this.before, this.parsed] = [this.language === language() ? this.parsed : new Map(), new Map()];
    this.language = language();
    let problem: string | null = null;
    const filesIn = (folder: Folder | undefined): FileWithoutChapter[] => {
      try {
        return folder ? this.filesIn(folder, folder === shipped && !only, only) : [];
      } catch (error) {
        problem = t('pack.unreadable', { name, cause: explainFileError(error) });
        return [];
      }
    };
    const [given, made] = [filesIn(shipped), filesIn(own)];
    const files = shipped && own ? overlay(given, made) : [...given, ...made];

    // A player's levels past the campaign's last go round the worlds again.
    const end = shipped && own ? nextNumber(given) : Number.POSITIVE_INFINITY;
    const chapterOf = (number: number): Chapter => chapterAt(number < end ? text.chapters : [], number);
    const { graph, problems } = graphOfFiles(text.paths, files);
    return {
      ...{ id, name, author, about, problem },
      ...(isGuest && { isGuest }),
      ending: text.ending,
      story: text.story,
      ...(graph && { graph }),
      textProblems: [...text.problems, ...problems].sort((a, b) => a.line - b.line),
      isReadOnly: !own,
      nextChapter: chapterOf(nextNumber(files)),
      files: files.map((file) => {
        const chapter = chapterOf(file.number ?? 1);
        return { ...file, chapter, stamp: `${file.stamp} ${Object.values(chapter)}` };
      }),
    };
  }

  /** Parses a file now, so that the next `read` finds it done. */
  readAhead(folder: Folder, fileName: string): void {
    const path = folder.pathOf(fileName);
    this.parsed.set(path, parse(folder, fileName, this.parsed.get(path), this.parsedAhead));
  }

  private filesIn(folder: Folder, isShipped: boolean, only: PackEntry | undefined): FileWithoutChapter[] {
    const isLevel = (fileName: string): boolean => holdsGrid(this.parse(folder, fileName));
    const entries = only
      ? [only].filter(({ fileName }) => folder.info(fileName))
      : orderPack(withinLimit(folder.fileNames()), isLevel);
    return entries.map(({ fileName, number, problems }) => {
      const file = this.parse(folder, fileName);
      const read = number === null ? { level: null, problems } : { problems: [...problems, ...file.problems] };
      return {
        ...file,
        ...read,
        fileName,
        number,
        isShipped,
        isEdited: false,
        stamp: `${file.stamp} ${isShipped} ${problems.length}${read.problems.length > 0 ? language() : ''}`,
      };
    });
  }

  private parse(folder: Folder, fileName: string): Parsed {
    const path = folder.pathOf(fileName);
    const file = this.parsed.get(path) ?? parse(folder, fileName, this.before.get(path), this.parsedAhead);
    this.parsed.set(path, file);
    return file;
  }
}

function withinLimit(fileNames: string[]): string[] {
  const count = fileNames.filter((fileName) => levelNumberOf(fileName) !== null).length;
  if (count <= MAX_PACK_LEVELS) return fileNames;
  throw new RangeError(t('cause.too-many-levels', { count, limit: MAX_PACK_LEVELS }));
}

/** The player's files take the place of the shipped ones with the same numbers. */
function overlay(shipped: readonly FileWithoutChapter[], own: readonly FileWithoutChapter[]): FileWithoutChapter[] {
  const idOf = ({ level }: FileWithoutChapter): string | null => level && levelIdOf(level);
  const replaced = new Set(own.map(({ number }) => number));
  const shippedIds = new Map(
    shipped.filter(({ number }) => replaced.has(number)).map((file) => [file.number, idOf(file)]),
  );
  const order = ({ number }: FileWithoutChapter): number => number ?? Number.MAX_SAFE_INTEGER;
  return [
    ...shipped.filter(({ number }) => number === null || !replaced.has(number)),
    ...own.map((file) => ({ ...file, isEdited: idOf(file) !== (shippedIds.get(file.number) ?? null) })),
  ].sort((a, b) => order(a) - order(b));
}

function parse(folder: Folder, fileName: string, before: Parsed | undefined, parsedAhead?: ParsedAhead): Parsed {
  // A file that was not read has no text to digest, so its name and stamp identify it.
  const unread = (cause: Problem, stamp: string): Parsed => ({
    level: null,
    problems: [cause],
    stamp,
    digest: digestOf(fileName + stamp),
  });
  try {
    const info = folder.info(fileName);
    if (!info) throw new RangeError(t('cause.broken-link'));
    const { size, stamp } = info;
    if (before?.stamp === stamp) return before;
    if (size > MAX_LEVEL_BYTES) return unread(tooLarge(), stamp);
    const file = decodeText(folder.read(fileName) ?? new Uint8Array());
    const known = parsedAhead?.get(file.text);
    if (known) return { ...known, problems: [], stamp };
    return { ...parseDecodedLevel(file), stamp, digest: digestOf(file.text) };
  } catch (error) {
    return unread(unreadable(error), 'unreadable');
  }
}
