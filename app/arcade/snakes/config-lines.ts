import { closest, distance } from 'fastest-levenshtein';
import { LINE_END } from '../../game/formats/fields.ts';
import { t } from '../../text/catalogue.ts';
import { type Field, type Line, linesOf, quoted, TextError } from '../tabletop/text-lines.ts';

export const KEYS = {
  size: 'game grid size',
  actions: 'total action squares percentage',
  ladder: 'ladder squares percentage',
  snake: 'snake squares percentage',
  reshuffle: 'reshuffle squares percentage',
} as const;

export const COMMENT = /(#|\/\/|^\s*;|(?<=[\d%"']\s*);).*/;
const QUOTES = /["'“”‘’„]/g;
/** Whatever stands before the first `=`, `:` or number is the key. */
const SETTING = /^(.*?)([=:]|(?<=[a-z]),|(?=-?[.,]?\d)|$)(.*)$/i;
/** Far longer than any key, and short enough to compare at once. */
const LONGEST_KEY = 100;

const squeezed = (key: string): string => key.toLowerCase().replace(/[^\p{L}]/gu, '');
const KEYS_BY_LETTERS = new Map(Object.values(KEYS).map((key) => [squeezed(key), key]));

export function holdsConfig(text: string): boolean {
  return text.split(LINE_END).some((line) => KEYS_BY_LETTERS.has(squeezed(line.split(/[=:\d]/, 1)[0] ?? '')));
}

/** The settings of a game.config, each under its real key. Comments, headings and a title are passed over. */
export function settingsOf(text: string): Field[] {
  const fields: Field[] = [];
  for (const each of linesOf(text)) {
    const field = readLine(each, fields.length === 0);
    if (field) fields.push(field);
  }
  return fields;
}

function readLine({ line, text }: Line, mayBeTitle: boolean): Field | undefined {
  const bare = text.normalize('NFKC').replace(QUOTES, '').replace(COMMENT, '').trim();
  if (!/[\p{L}\d]/u.test(bare) || /^\[.*\]$/.test(bare)) return undefined;
  const [, written = '', sign, rest = ''] = SETTING.exec(bare) ?? [];
  const value = rest.replace(/^[ =:]+/, '').replace(/(?<![ ,])[ ,]+$/, '');
  const letters = squeezed(written).slice(0, LONGEST_KEY);
  const key = KEYS_BY_LETTERS.get(letters);
  if (key) return { line, key, value };

  const nearest = closest(letters, [...KEYS_BY_LETTERS.keys()]);
  const isNear = distance(letters, nearest) <= nearest.length / 2;
  const looksSet = sign === '=' || (sign === ':' && /^[\d.,]+ ?(%|(by|[x×]) ?\d+)?$/i.test(value));
  if (!isNear && !looksSet && (mayBeTitle || !/\d/.test(bare))) return undefined;
  if (isNear && value === '' && !sign && mayBeTitle) return undefined;
  const message = t('config.not-a-setting', {
    key: quoted(written.trim() || bare),
    nearest: KEYS_BY_LETTERS.get(nearest) ?? '',
  });
  throw new TextError(line, message);
}
