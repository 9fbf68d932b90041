import { t } from '../../text/catalogue.ts';

export const PATH_KINDS = ['path', 'branch', 'secret'] as const;
export type PathKind = (typeof PATH_KINDS)[number];

export const MOST_PATH_LINES = 200;
const MOST_CHOICES = 9;

/** Levels that open together, as in `5 or 6`, or that open one after another, as in `1-4`. */
export type PathStep = { readonly anyOf: readonly number[] } | { readonly first: number; readonly last: number };

/** A `path:`, `branch:` or `secret:` line. The first step of a branch or a secret is the one that it leaves from. */
export interface PathLine {
  readonly kind: PathKind;
  readonly steps: readonly PathStep[];
}

export interface NumberedPathLine extends PathLine {
  /** In pack.txt, from 1. */
  readonly line: number;
}

const NUMBER = String.raw`\d{1,9}`;
const STEP = new RegExp(`^(?:(${NUMBER})-(${NUMBER})|${NUMBER}(?:/${NUMBER})*)$`);
export const PATH_EXAMPLES = { path: '1-4, 5 or 6, 7', branch: '8, 9 from 4', secret: '10 from 6' } as const;

/** Reads what follows the colon. A string says what is wrong with it. */
export function parsePathLine(kind: PathKind, value: string): PathLine | string {
  const example = `${kind}: ${PATH_EXAMPLES[kind]}`;
  const [own = [], from, ...more] = plainly(value)
    .split(/from|after/)
    .map(wordsIn);
  const words = [...(from ?? []), ...own];
  const steps: PathStep[] = [];
  for (const word of words) {
    const [isStep, first, last] = STEP.exec(word) ?? [];
    if (!isStep || Number(first) > Number(last)) return t('pack-text.not-levels', { text: word.slice(0, 40), example });
    const anyOf = [...new Set(word.split('/').map(Number))];
    if (anyOf.length > MOST_CHOICES) return t('pack-text.too-many-choices', { limit: MOST_CHOICES });
    steps.push(first ? { first: Number(first), last: Number(last) } : { anyOf });
  }
  if (own.length === 0) return t('pack-text.no-levels', { example });
  const isFromOneStep = from?.length === 1 && more.length === 0 && !from[0]?.includes('-');
  return isFromOneStep || (kind === 'path' && !from) ? { kind, steps } : t('pack-text.no-from', { example });
}

/** Reduces the many ways of typing a list to digits, `-`, `/`, `from` and spaces. A remark at the end is dropped. */
function plainly(value: string): string {
  return value
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(# |\/\/|\((?!\d)).*/s, '')
    .replace(/(level|room)s?[_-]?|\.txt|["'“”#()]/g, '')
    .replace(/[-=]*>|[→,;、]|then|and/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ?(\p{Pd}|−|\.{2,3}) ?/gu, '-')
    .replace(/ ?(\bor\b|[/|]) ?/g, '/')
    .replace(/[.。] ?$/, '');
}

function wordsIn(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

/** The line's steps as lists of levels. A range stands for those of `numbers` that lie in it, which must be sorted. */
export function* levelsOfSteps({ steps }: PathLine, numbers: readonly number[]): Generator<readonly number[]> {
  for (const step of steps) {
    if ('anyOf' in step) yield step.anyOf;
    else for (const number of numbers) if (number >= step.first && number <= step.last) yield [number];
  }
}

/** What follows the colon, with three or more levels in a row written as a range. */
export function makePathLine(kind: PathKind, steps: readonly (readonly number[])[]): string {
  const runs: (readonly number[])[][] = [];
  for (const step of kind === 'path' ? steps : steps.slice(1)) {
    const before = runs.at(-1)?.at(-1);
    if (step.length === 1 && before?.length === 1 && step[0] === (before[0] as number) + 1) runs.at(-1)?.push(step);
    else runs.push([step]);
  }
  const written = (step: readonly number[] = []): string => step.join(' or ');
  const list = runs.flatMap((run) => (run.length > 2 ? `${run[0]}-${run.at(-1)}` : run.map(written))).join(', ');
  return kind === 'path' ? list : `${list} from ${written(steps[0])}`;
}
