// The `needs:` line: the ideas that the author means every win to use. It has no bearing on play.

import { t } from '../../text/catalogue.ts';
import { IDEA_IDS, type IdeaId } from '../ideas/table.ts';
import { fieldPattern, oneLine } from './fields.ts';
import { type Problem, problem } from './problem.ts';
import type { TextLine } from './source-lines.ts';

const NEEDS_LINE = fieldPattern('needs');
const BY_LETTERS = new Map(IDEA_IDS.map((id) => [id.replaceAll('-', ''), id]));
const MOST_WARNINGS = 20;

interface ReadNeeds {
  readonly needs: readonly IdeaId[];
  /** The other lines. Whatever names no idea stays among them as a note, so that saving the level does not lose it. */
  readonly rest: readonly TextLine[];
  readonly problems: readonly Problem[];
}

export function readNeeds(lines: readonly TextLine[]): ReadNeeds {
  const [needs, problems] = [new Set<IdeaId>(), [] as Problem[]];
  const rest = lines.flatMap((line): TextLine[] => {
    const value = NEEDS_LINE.exec(line.text)?.[2];
    if (value === undefined) return [line];
    const entries = value.split(/[,;|/+&，；、]/).map((text) => ({ text: oneLine(text), ids: idsIn(text) }));
    const known = entries.flatMap(({ ids }) => ids ?? []);
    const unknown = entries.filter(({ ids }) => !ids).map(({ text }) => text);
    for (const id of known) needs.add(id);
    for (const name of unknown.slice(0, MOST_WARNINGS - problems.length)) {
      const message = t('problem.unknown-idea', { name: JSON.stringify(name.slice(0, 40)) });
      problems.push(problem('unknown-idea', message, { line: line.number, column: 1 }));
    }
    if (unknown.length === 0) return [];
    return [{ ...line, text: known.length > 0 ? makeNeedsLine(unknown) : line.text, isAside: true }];
  });
  return { needs: [...needs], rest, problems };
}

export function makeNeedsLine(ids: readonly string[]): string {
  return `needs: ${ids.join(', ')}`;
}

/** Undefined unless the text is nothing but ids. Only their letters count, so `Stand on crate` is one too. */
function idsIn(text: string): IdeaId[] | undefined {
  const ids: IdeaId[] = [];
  let letters = '';
  for (const word of text
    .normalize('NFKC')
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? []) {
    if (letters || word !== 'and') letters += word;
    const id = BY_LETTERS.get(letters);
    if (id) ids.push(id);
    if (id) letters = '';
  }
  return letters ? undefined : ids;
}
