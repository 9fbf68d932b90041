import type { RulesVersion } from '../level.ts';
import { FIRST_ROWS } from './first-rows.ts';
import type { ElementKind } from './kind.ts';
import { SECOND_ROWS } from './second-rows.ts';
import { THIRD_ROWS } from './third-rows.ts';

export type { ElementKind };

/** A row for every symbol, in the order of the legend, the palette and the help. */
export const ELEMENTS = { ...FIRST_ROWS, ...SECOND_ROWS, ...THIRD_ROWS } as const;

type Table = typeof ELEMENTS;
export type GridSymbol = Table[keyof Table]['symbol'];

export const KINDS: readonly (ElementKind & { readonly symbol: GridSymbol })[] = Object.values(ELEMENTS);

export const SYMBOLS = Object.fromEntries(Object.entries(ELEMENTS).map(([name, { symbol }]) => [name, symbol])) as {
  readonly [Name in keyof Table]: Table[Name]['symbol'];
};

const BY_SYMBOL = new Map<string | undefined, ElementKind>(KINDS.map((kind) => [kind.symbol, kind]));

/** Beyond the board there is air. */
export function kindOf(symbol: string | undefined): ElementKind {
  return BY_SYMBOL.get(symbol) ?? ELEMENTS.air;
}

/** The kinds that a file under those rules may hold. */
export function kindsUnder(rules: RulesVersion): typeof KINDS {
  return KINDS.filter((kind) => kind.rules <= rules);
}

export interface Circuit {
  readonly switches: readonly GridSymbol[];
  readonly worked: readonly GridSymbol[];
}

export function circuitsUnder(rules: RulesVersion): Circuit[] {
  const kinds = kindsUnder(rules);
  const symbolsOf = (circuit: string, role: string): GridSymbol[] =>
    kinds.filter(({ wiring }) => wiring?.circuit === circuit && wiring.role === role).map(({ symbol }) => symbol);
  const names = new Set(kinds.flatMap(({ wiring }) => wiring?.circuit ?? []));
  return [...names].map((name) => ({ switches: symbolsOf(name, 'switch'), worked: symbolsOf(name, 'worked') }));
}
