import { t } from '../../text/catalogue.ts';
import { EFFECTS, type Effect } from '../effects.ts';
import { cellsWith, type Grid, NEWEST_RULES, type RuleLines, type RulesVersion, SYMBOLS } from '../level.ts';
import { fieldPattern, oneLine } from './fields.ts';
import { type Problem, problem } from './problem.ts';
import type { TextLine } from './source-lines.ts';

const RULES_LINE = fieldPattern('rules');
const KEYS_LINE = fieldPattern('keys');
const PICKUPS_LINE = fieldPattern('pickups');
const MYSTERY = '?';

export interface ReadRuleLines {
  readonly ruleLines: RuleLines;
  /** The lines that were read, and so are no notes. */
  readonly used: ReadonlySet<TextLine>;
  readonly problems: readonly Problem[];
}

/** The number on a `rules:` line. Before anything but a bare number, the word starts a note. */
export function rulesNamedBy(text: string): number | undefined {
  const value = oneLine(RULES_LINE.exec(text)?.[2] ?? '').normalize('NFKC');
  return /^\d+$/.test(value) ? Number(value) : undefined;
}

/** The rules that the symbols are read by. A file that is too new is read as well as may be, and then refused. */
export function rulesOf(lines: readonly TextLine[]): RulesVersion {
  const highest = lines.reduce((most, { text }) => Math.max(most, rulesNamedBy(text) ?? 0), 1);
  return Math.min(highest, NEWEST_RULES) as RulesVersion;
}

export function readRuleLines(lines: readonly TextLine[], grid: Grid): ReadRuleLines {
  const used = new Set(lines.filter(({ text }) => (rulesNamedBy(text) ?? 0) > 1));
  const rules = rulesOf([...used]);
  if (rules === 1) return { ruleLines: {}, used, problems: [] };

  const problems: Problem[] = [];
  const report = (code: Problem['code'], message: string, { number }: TextLine): void => {
    problems.push(problem(code, message, { line: number, column: 1 }));
  };
  const tooNew = [...used].find(({ text }) => (rulesNamedBy(text) ?? 0) > NEWEST_RULES);
  if (tooNew) {
    const values = { line: oneLine(tooNew.text).slice(0, 20), newest: NEWEST_RULES };
    report('rules-too-new', t('problem.rules-too-new', values), tooNew);
    used.delete(tooNew);
  }

  let keys: 'all' | undefined;
  let pickups: (Effect | null)[] | undefined;
  for (const line of lines) {
    const keysValue = KEYS_LINE.exec(line.text)?.[2];
    const pickupsValue = pickups ? undefined : PICKUPS_LINE.exec(line.text)?.[2];
    if (keysValue !== undefined && /^all\.?$/i.test(oneLine(keysValue))) {
      keys = 'all';
      used.add(line);
    } else if (pickupsValue !== undefined) {
      const { effects, unknown } = parsePickups(pickupsValue);
      pickups = effects;
      used.add(line);
      if (unknown !== undefined) report('unknown-pickup', unknownPickupMessage(unknown), line);
      const count = cellsWith(grid, SYMBOLS.pickup).length;
      if (effects.length > count) {
        report('too-many-pickups', t('problem.too-many-pickups', { named: effects.length, count }), line);
      }
    }
  }
  return { ruleLines: { rules, ...(keys && { keys }), ...(pickups?.length && { pickups }) }, used, problems };
}

/** An unknown name keeps its place as a mystery. Mysteries at the end go without saying, and are dropped. */
export function parsePickups(text: string): { effects: (Effect | null)[]; unknown: string | undefined } {
  const names =
    text
      .toLowerCase()
      .replace(/extra[\s_\p{Pd}]*life/gu, 'extra-life')
      .match(/\?|[^\s,;.?]+/g) ?? [];
  const effects = names.map((name) => EFFECTS.find((effect) => effect === name) ?? null);
  const unknown = names.find((name, index) => name !== MYSTERY && !effects[index]);
  return { effects: effects.slice(0, effects.findLastIndex(Boolean) + 1), unknown };
}

export function makePickups(effects: readonly (Effect | null)[]): string {
  return effects
    .slice(0, effects.findLastIndex(Boolean) + 1)
    .map((effect) => effect ?? MYSTERY)
    .join(' ');
}

export function unknownPickupMessage(name: string): string {
  const values = { name: JSON.stringify(name.slice(0, 20)), names: EFFECTS.join(', ') };
  return t('problem.unknown-pickup', values);
}

/** As files and replays have them. Equal rules give equal lines, and the first rules give none. */
export function makeRuleLines({ rules, keys, pickups = [] }: RuleLines): string[] {
  if (!rules) return [];
  const names = makePickups(pickups);
  return [`rules: ${rules}`, ...(keys ? [`keys: ${keys}`] : []), ...(names ? [`pickups: ${names}`] : [])];
}
