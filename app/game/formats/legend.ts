import { kindsUnder } from '../elements/table.ts';
import { NEWEST_RULES, type RulesVersion } from '../level.ts';

const GAP = '   ';
const LONGEST_LINE = 70;

function entriesUnder(rules: RulesVersion): string[] {
  return kindsUnder(rules).map(({ symbol, legend }) => `${symbol} ${legend}`);
}

const ENTRIES = entriesUnder(NEWEST_RULES);

/** What every written level ends with, so that a player can edit it unaided. */
export function legendLines(rules: RulesVersion = 1): string[] {
  const lines: string[] = [];
  for (const entry of entriesUnder(rules)) {
    const longer = `${lines.at(-1)}${GAP}${entry}`;
    if (lines.length > 0 && longer.length <= LONGEST_LINE) lines[lines.length - 1] = longer;
    else lines.push(entry);
  }
  return lines;
}

/** By its entries, so that the legend of a game with fewer elements is still known for one. */
export function isLegendLine(line: string): boolean {
  let [rest, count] = [`${line.toLowerCase()} `, 0];
  for (const entry of ENTRIES.map((each) => `${each.toLowerCase()} `)) {
    if (!rest.startsWith(entry)) continue;
    rest = rest.slice(entry.length);
    count++;
  }
  return rest === '' && count > 2;
}
