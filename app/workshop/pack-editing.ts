import { fieldPattern, LINE_END, oneLine } from '../game/formats/fields.ts';
import type { Chapter } from '../game/worlds.ts';

export const PACK_FIELDS = ['title', 'author', 'about', 'ending'] as const;

export type WorldLine = Pick<Chapter, 'world' | 'firstNumber'>;

/** The lines of pack.txt that are its author's to write. */
export interface PackDetails extends Readonly<Record<(typeof PACK_FIELDS)[number], string>> {
  readonly worlds: readonly WorldLine[];
}

/** The text of a pack.txt with these lines changed where they stand, and every other line as it was. */
export function editedPackText(text: string, change: Partial<PackDetails>): string {
  let lines = text.split(LINE_END);
  if (lines.at(-1) === '') lines.pop();
  const replace = (label: string, values: readonly string[]): void => {
    const pattern = fieldPattern(label);
    const first = lines.findIndex((line) => pattern.test(line));
    const others = lines.filter((line) => !pattern.test(line));
    lines = others.toSpliced(first < 0 ? others.length : first, 0, ...values.map((value) => `${label}: ${value}`));
  };
  for (const field of PACK_FIELDS) {
    const value = change[field];
    if (value !== undefined) replace(field, [oneLine(value)].filter(Boolean));
  }
  if (change.worlds) replace('world', worldValues(change.worlds));
  return [...lines, ''].join(/\r\n?/.exec(text)?.[0] ?? '\n');
}

function worldValues(worlds: readonly WorldLine[]): string[] {
  return worlds
    .toSorted((a, b) => a.firstNumber - b.firstNumber)
    .map(({ world, firstNumber }) => (firstNumber > 1 ? `${world} from ${firstNumber}` : world));
}
