import { kindsUnder } from '../elements/table.ts';
import { NEWEST_RULES, type RulesVersion } from '../level.ts';

const GAP = '   ';
const LONGEST_LINE = 70;
/** A line with fewer entries could be an author's note. */
const FEWEST_ENTRIES = 3;

function entriesUnder(rules: RulesVersion): string[] {
  return kindsUnder(rules).map(({ symbol, legend }) => `${symbol} ${legend}`);
}

const ENTRIES = entriesUnder(NEWEST_RULES);

/** What every written level ends with, so that a player can edit it unaided. */
export function legendLines(rules: RulesVersion = 1): string[] {
  const lines: string[][] = [];
  const entries = entriesUnder(rules);
  for (const [index, entry] of entries.entries()) {
    const line = lines.at(-1);
    const areTooFewLeft = entries.length - index < FEWEST_ENTRIES;
    if (line && (areTooFewLeft || [...line, entry].join(GAP).length <= LONGEST_LINE)) line.push(entry);
    else lines.push([entry]);
  }
  return lines.map((line) => line.join(GAP));
}

/** It goes by the entries, so that the legend of an earlier release, with fewer elements, is recognised too. */
export function isLegendLine(line: string): boolean {
  let [rest, count] = [`${line.toLowerCase()} `, 0];
  for (const entry of ENTRIES.map((each) => `${each.toLowerCase()} `)) {
    if (!rest.startsWith(entry)) continue;
    rest = rest.slice(entry.length);
    count++;
  }
  return rest === '' && count >= FEWEST_ENTRIES;
}
