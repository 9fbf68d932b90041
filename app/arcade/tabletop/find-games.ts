import { t } from '../../text/catalogue.ts';
import { type Line, linesOf, type Refused, reading, TextError } from './text-lines.ts';

export const VERSION = 1;
export const MOVE = /^(\d+) ?[.)] ?([^#]*)/;
export const UNDONE = /^undone$/i;
const HEADER = /^ricky-board-game (\d+)$/i;
const END = /^end$/i;
const QUOTING = /^[> ]*/;
/** More than anyone could choose between. */
const MOST_GAMES = 6;

/** The lines of one saved game. `header` and `end` are line numbers. */
export interface GameLines {
  readonly header: number;
  readonly body: readonly Line[];
  readonly end: number;
}

interface Block {
  readonly header: Line;
  /** How many letters back it was written. */
  readonly quoteDepth: number;
  readonly body: Line[];
  end?: number;
}

/**
 * The games that a letter may mean, in its order: those that are quoted least, without any that is an earlier state of
 * another. There is more than one only where a mail program has quoted without marks.
 */
export function findGames(lines: readonly Line[]): GameLines[] {
  const blocks = blocksOf(lines);
  if (blocks.length === 0) {
    throw new TextError(1, t('game-text.none', { version: VERSION }));
  }
  const leastDepth = blocks.reduce((least, { quoteDepth }) => Math.min(least, quoteDepth), Number.POSITIVE_INFINITY);
  const longestFirst = blocks
    .filter(({ quoteDepth }) => quoteDepth === leastDepth)
    .map((block) => ({ block, story: storyOf(block) }))
    .sort((a, b) => b.story.length - a.story.length);
  const latest: typeof longestFirst = [];
  for (const each of longestFirst) {
    if (latest.length < MOST_GAMES && !latest.some(({ story }) => story.startsWith(each.story))) latest.push(each);
  }
  return latest.map(({ block }) => whole(block)).sort((a, b) => a.header - b.header);
}

/** Which board game a text is a saved game of. */
export function gameIdIn(text: string): { readonly id: string } | Refused {
  return reading(() => {
    const [{ body, end }] = findGames(linesOf(text)) as [GameLines];
    const [id] = body.flatMap((each) => /^game ?[:=] ?(.*)$/i.exec(each.text)?.[1] ?? []);
    if (id === undefined) throw new TextError(end, t('game-text.missing', { key: 'game' }));
    return { id: id.toLowerCase() };
  });
}

function blocksOf(lines: readonly Line[]): Block[] {
  const blocks: Block[] = [];
  for (const { line, text: written } of lines) {
    const quoting = QUOTING.exec(written)?.[0] ?? '';
    const each = { line, text: written.slice(quoting.length) };
    const last = blocks.at(-1);
    if (HEADER.test(each.text)) blocks.push({ header: each, quoteDepth: quoting.replaceAll(' ', '').length, body: [] });
    else if (!last || each.text === '' || each.text.startsWith('#')) continue;
    else if (last.end === undefined && END.test(each.text)) last.end = line;
    else if (last.end === undefined) last.body.push(each);
    else if (line === last.end + 1 && MOVE.test(each.text)) throw new TextError(line, t('game-text.move-below-end'));
  }
  return blocks;
}

/** The setup and the moves, without what changes from one letter to the next. */
function storyOf({ body }: Block): string {
  return body
    .filter(({ text }) => !/^player /i.test(text) && !UNDONE.test(text))
    .map(({ text }) => `${text.replace(/#.*| /g, '').toLowerCase()}\n`)
    .join('');
}

function whole({ header, body, end }: Block): GameLines {
  if (Number(HEADER.exec(header.text)?.[1]) > VERSION) {
    throw new TextError(header.line, t('game-text.newer'));
  }
  if (end === undefined) throw new TextError((body.at(-1) ?? header).line, t('game-text.cut-off'));
  return { header: header.line, body, end };
}
