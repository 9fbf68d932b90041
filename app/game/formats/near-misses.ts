// Lines that were meant to set a rule, and do not. They stay notes, so that the level plays as it always has.

import { distance } from 'fastest-levenshtein';
import { t } from '../../text/catalogue.ts';
import { EFFECTS } from '../effects.ts';
import type { RuleLines } from '../level.ts';
import { oneLine } from './fields.ts';
import { type Problem, problem } from './problem.ts';
import { makePickups, makeRuleLines, parsePickups } from './rule-lines.ts';
import { MAX_SEARCHED_LINES, type TextLine } from './source-lines.ts';

const LONGEST_LINE = 200;
const MOST_WARNINGS = 20;
const LABELLED = /^[#/;*_ ]*([a-z]+(?:[- ]ups?\b)?)[*_]* ?[:=;,-]?[*_ ]*(.+)$/;
const EVERY_KEY = /^\W*(all+|both|every(one)?|each|yes|true|[2-9])( (of them|keys?|needed|required))?\W*$/;
const VERSION = /^\W*(?:v|version )?([23]|two|three)(?:\.0)?\W*(?:[(#].*)?$/;

/** `notes` are the lines that nothing has read. */
export function nearMisses(notes: readonly TextLine[], given: RuleLines): Problem[] {
  const problems = notes.slice(0, MAX_SEARCHED_LINES).flatMap(({ text, number }) => {
    const line = text.length > LONGEST_LINE ? '' : oneLine(text);
    const meant = lineMeantBy(line.normalize('NFKC').toLowerCase());
    if (!meant || makeRuleLines(given).includes(meant)) return [];
    const lacksRules = !given.rules && !meant.startsWith('rules');
    const isSecond = given.pickups && meant.startsWith('pickups');
    const message = isSecond
      ? t('problem.pickups-twice')
      : t(lacksRules ? 'problem.rule-without-rules' : 'problem.misspelt-rule', { line, meant });
    return [problem('unread-rule', message, { line: number, column: 1 })];
  });
  return problems.slice(0, MOST_WARNINGS);
}

/** Both the label and the value must fit, since a note may well begin with "Key:" or "Rules:". */
function lineMeantBy(line: string): string | undefined {
  const [, label = '', value = ''] = LABELLED.exec(line) ?? [];
  if (distance(label, 'keys') <= 1 && EVERY_KEY.test(value)) return 'keys: all';
  if (/^all[- ]?keys\b\W*(yes|true|on)?\W*$/.test(line)) return 'keys: all';

  const version = distance(label, 'rules') <= 1 || label === 'ruleset' ? VERSION.exec(value)?.[1] : undefined;
  if (version) return `rules: ${{ two: 2, three: 3 }[version] ?? version}`;

  if (distance(label, 'pickups') > 2) return undefined;
  const { effects, unknown } = parsePickups(value);
  const isMisspelt = EFFECTS.some((effect) => distance(effect, unknown ?? effect) <= 2);
  return effects.length > 0 && isMisspelt ? `pickups: ${makePickups(effects)}` : undefined;
}
