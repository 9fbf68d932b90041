import { LINE_END } from '../../game/formats/fields.ts';
import { type TextId, t } from '../../text/catalogue.ts';
import { type Field, quoted, type Refused, reading, readSize, TextError } from '../tabletop/text-lines.ts';
import { DEFAULT_CONFIG, exact, SHARED_KINDS, type SnakesConfig, speedUpShare } from './config.ts';
import { COMMENT, KEYS, settingsOf } from './config-lines.ts';
import { LARGEST_BOARD, mostActionSquares, SHORTEST_SIDE } from './layout.ts';

type Name = keyof typeof KEYS;
const NAMES = Object.keys(KEYS) as Name[];

export const DEFAULT_CONFIG_TEXT = `# The board of Snakes & Ladders. This file is read at each new game.

# Columns by rows, each from 3 to 30.
${KEYS.size} = ${written(DEFAULT_CONFIG).size}

# A count, such as 10, or a share of the board, such as 25%. Half of the board at most.
${KEYS.actions} = ${written(DEFAULT_CONFIG).actions}

# Shares of the action squares. What is left over is speed-ups.
${SHARED_KINDS.map((kind) => `${KEYS[kind]} = ${written(DEFAULT_CONFIG)[kind]}`).join('\n')}
`;

export interface ReadConfig {
  readonly config: SnakesConfig;
  /** Where to point if the board proves too snaky. */
  readonly snakeLine: number;
}

export function parseConfig(text: string): ReadConfig | Refused {
  return reading(() => {
    const fields = settingsOf(text);
    const find = (name: Name): Field | undefined => {
      const [first, ...others] = fields.filter(({ key }) => key === KEYS[name]);
      const clash = others.find(({ value }) => value !== first?.value);
      if (clash) throw new TextError(clash.line, t('config.clash', { key: clash.key, line: first?.line ?? 1 }));
      return first;
    };
    const need = (name: Name): Field => {
      const field = find(name);
      if (field) return field;
      const example = `${KEYS[name]} = ${written(DEFAULT_CONFIG)[name]}`;
      throw new TextError(fields.at(-1)?.line ?? 1, t('config.missing', { example }));
    };

    const size = readSize(need('size'), SHORTEST_SIDE, LARGEST_BOARD);
    const actions = readActions(need('actions'), size.columns * size.rows, mostActionSquares(size));
    const [ladder, snake, reshuffle] = [need('ladder'), need('snake'), find('reshuffle')];
    const shares = {
      ladder: readShare(ladder),
      snake: readShare(snake),
      reshuffle: reshuffle ? readShare(reshuffle) : 0,
    };
    if (speedUpShare({ shares }) < 0) {
      const parts = SHARED_KINDS.filter((kind) => shares[kind] > 0).map((kind) =>
        t('config.share', { share: shares[kind], kind }),
      );
      const message = t('config.over-whole', { sum: parts.join(' + ') });
      throw new TextError(Math.max(ladder.line, snake.line, reshuffle?.line ?? 0), message);
    }
    return { config: { ...size, actions, shares }, snakeLine: snake.line };
  });
}

function readNumber({ line, key, value }: Field, forms: TextId): SnakesConfig['actions'] {
  const [, digits, percent] = /^\+?(\d+(?:[.,]\d*)?|[.,]\d+) ?(%|per ?cent)?$/i.exec(value) ?? [];
  if (digits !== undefined) return { amount: Number(digits.replace(',', '.')), isPercent: percent !== undefined };
  throw new TextError(
    line,
    t(value ? 'config.bad-value' : 'config.no-value', { key, value: quoted(value), advice: t(forms) }),
  );
}

function readActions(field: Field, squares: number, most: number): SnakesConfig['actions'] {
  const forms = 'config.count-form';
  const { amount, isPercent } = readNumber(field, forms);
  if (!isPercent && amount % 1 > 0) {
    throw new TextError(field.line, t('config.not-whole', { value: quoted(field.value), advice: t(forms) }));
  }
  if (amount <= (isPercent ? 50 : most)) return { amount, isPercent };
  throw new TextError(field.line, t('config.over-half', { value: quoted(field.value), squares, most }));
}

function readShare(field: Field): number {
  const { amount, isPercent } = readNumber(field, 'config.share-form');
  return exact(isPercent || amount > 1 ? amount : amount * 100);
}

function written({ columns, rows, actions, shares }: SnakesConfig): Record<Name, string> {
  return {
    size: `${columns} by ${rows}`,
    actions: `${actions.amount}${actions.isPercent ? '%' : ''}`,
    ladder: `${shares.ladder}%`,
    snake: `${shares.snake}%`,
    reshuffle: `${shares.reshuffle}%`,
  };
}

/** A sound file with new values. Its comments, its line ends and the lines that do not change stay as they were typed. */
export function editConfig(text: string, config: SnakesConfig): string {
  const read = parseConfig(text);
  if ('problem' in read) throw new RangeError(read.problem.message);
  const [before, after] = [written(read.config), written(config)];
  const [lines, fields] = [text.split(LINE_END), settingsOf(text)];
  for (const name of NAMES.filter((each) => before[each] !== after[each])) {
    const setting = `${KEYS[name]} = ${after[name]}`;
    const indexes = fields.filter(({ key }) => key === KEYS[name]).map(({ line }) => line - 1);
    for (const index of indexes) lines[index] = `${setting} ${COMMENT.exec(lines[index] ?? '')?.[0] ?? ''}`.trimEnd();
    if (indexes.length === 0) lines.splice(fields.at(-1)?.line ?? 0, 0, setting);
  }
  return lines.join(LINE_END.exec(text)?.[0] ?? '\n');
}
