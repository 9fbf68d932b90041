import { ASSISTS, type Assist } from '../assists.ts';
import { KINDS, kindOf, SYMBOLS } from '../elements/table.ts';
import type { Leg } from '../replay/replay.ts';
import { makeMoves, parseMoves } from './moves.ts';
import { makeRuleLines, readRuleLines } from './rule-lines.ts';

const ROW = `[${KINDS.map(({ symbol }) => symbol.replace(/\W/, '\\$&')).join('')}]{20}`;

/** One level of a replay. What `readLeg` needs is captured. */
export const LEG_PATTERN = [
  String.raw`level (\d{1,9}) seed (\d{1,10}) name ("[^\n]*")\n`,
  String.raw`((?:${ROW}\n){20})`,
  String.raw`((?:(?:rules|keys|pickups): [^\n]*\n){0,3})`,
  String.raw`((?:assists \d{1,7}(?: (?:${ASSISTS.join('|')})){0,${ASSISTS.length}}\n)*)`,
  String.raw`moves([ LRUDNG\d]*)\n`,
].join('');

/** The first version of a replay that can hold it. */
export function versionFor({ level, switches }: Leg): number {
  return level.rules ?? (switches?.length ? 2 : 1);
}

export function makeLeg({ number, seed, level, moves, switches = [] }: Leg): string[] {
  return [
    `level ${number} seed ${seed} name ${JSON.stringify(level.name)}`,
    ...level.grid,
    ...makeRuleLines(level),
    ...switches.map(({ afterTicks, assists }) => ['assists', afterTicks, ...assists].join(' ')),
    `moves ${makeMoves(moves)}`.trimEnd(),
  ];
}

export function readLeg(captured: readonly string[]): Leg | 'too-long' | undefined {
  const [number, seed, quotedName = '', rows = '', ruleText = '', switchText = '', movesText = ''] = captured;
  const parsed = parseMoves(movesText);
  if ('error' in parsed) return parsed.isTooLong ? 'too-long' : undefined;

  const [name, grid] = [unquote(quotedName), linesOf(rows)];
  const written = linesOf(ruleText).map((text, index) => ({ text, number: index + 1 }));
  const { ruleLines } = readRuleLines(written, grid);
  const fitsItsRules =
    makeRuleLines(ruleLines).join() === linesOf(ruleText).join() &&
    [...rows].every((symbol) => kindOf(symbol).rules <= (ruleLines.rules ?? 1));
  const countOf = (symbol: string): number => rows.split(symbol).length - 1;
  if (name === undefined || !fitsItsRules || countOf(SYMBOLS.start) !== 1 || countOf(SYMBOLS.robot) > 1)
    return undefined;

  const switches = linesOf(switchText).map((line) => {
    const [, afterTicks, ...assists] = line.split(' ');
    return { afterTicks: Number(afterTicks), assists: assists as Assist[] };
  });
  return {
    number: Number(number),
    seed: Number(seed),
    level: { grid, ...ruleLines, name, author: '', hint: '', notes: '' },
    moves: parsed.moves,
    ...(switches.length > 0 && { switches }),
  };
}

function linesOf(text: string): string[] {
  return text.split('\n').slice(0, -1);
}

function unquote(quoted: string): string | undefined {
  try {
    return JSON.parse(quoted);
  } catch {
    return undefined;
  }
}
