import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { makeRuleLines } from './formats/rule-lines.ts';
import type { Level, RuleLines } from './level.ts';

/** Long enough that no two levels, or two files, ever share one by chance. A 32-bit checksum would. */
export function digestOf(text: string): string {
  return bytesToHex(sha256(utf8ToBytes(text)).subarray(0, 12));
}

type Played = RuleLines & Pick<Level, 'grid' | 'trial'>;

const ids = new WeakMap<Played, string>();

/** A level is known by its grid and rule lines, whatever it is called and wherever it stands. Records rest on this. */
export function levelIdOf(level: Played): string {
  const trial = level.trial ? [JSON.stringify(level.trial)] : [];
  const id = ids.get(level) ?? digestOf([...level.grid, ...makeRuleLines(level), ...trial].join('\n'));
  ids.set(level, id);
  return id;
}
