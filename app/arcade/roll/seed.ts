import { MAX_SEED } from '../../game/seed.ts';

/** Reads a seed as people pass one on: with a # in front, spaces around it, or its digits in groups of three. */
export function parseSeed(text: string): number | undefined {
  const [, digits] = /^#?\s*(\d+|\d{1,3}(?:[\s,.']\d{3})+)$/.exec(text.normalize('NFKC').trim()) ?? [];
  const seed = Number(digits?.replace(/\D/g, ''));
  return seed <= MAX_SEED ? seed : undefined;
}
