import { t } from '../../text/catalogue.ts';
import type { Cell } from '../level.ts';

/** Programs match on these, so a code is never renamed or reused. */
export const PROBLEM_SEVERITIES = {
  unreadable: 'error',
  'too-large': 'error',
  'not-plain-text': 'error',
  'empty-file': 'error',
  'no-grid': 'error',
  'no-start': 'error',
  'several-starts': 'error',
  'several-robots': 'error',
  'no-key': 'error',
  'no-door': 'error',
  'unpaired-portal': 'error',
  'rules-too-new': 'error',
  'empty-pack': 'error',
  'too-many-levels': 'error',
  'unnumbered-file': 'error',
  'not-a-replay': 'error',
  'replay-too-new': 'error',
  'replay-too-long': 'error',
  'replay-cut-off': 'error',
  'replay-altered': 'error',
  unwinnable: 'error',
  'not-saved': 'error',
  unproven: 'warning',
  'bad-pack-line': 'warning',
  'not-utf-8': 'warning',
  'duplicate-number': 'warning',
  'ambiguous-line': 'warning',
  'ambiguous-heading': 'warning',
  'several-levels': 'warning',
  'unknown-character': 'warning',
  'too-wide': 'warning',
  'too-many-rows': 'warning',
  'too-few-rows': 'warning',
  'dropper-below-top': 'warning',
  'walker-without-floor': 'warning',
  'lever-without-block': 'warning',
  'block-without-lever': 'warning',
  'unknown-pickup': 'warning',
  'too-many-pickups': 'warning',
  'unread-rule': 'warning',
  'unknown-idea': 'warning',
} as const;

export type ProblemCode = keyof typeof PROBLEM_SEVERITIES;

/** A line and column of the file as it was saved, counted from 1. */
export interface TextLocation {
  readonly line: number;
  readonly column: number;
  /** The cell of the board that is written there, if any. */
  readonly cell?: Cell;
}

export interface Problem extends TextLocation {
  readonly severity: 'error' | 'warning';
  readonly code: ProblemCode;
  /** What is wrong, and what to do about it. */
  readonly message: string;
}

export function problem(code: ProblemCode, message: string, location: TextLocation = { line: 1, column: 1 }): Problem {
  return { severity: PROBLEM_SEVERITIES[code], code, message, ...location };
}

export function hasError(problems: readonly Problem[]): boolean {
  return problems.some(({ severity }) => severity === 'error');
}

export function describeProblem(file: string, { line, column, severity, message }: Problem): string {
  return t('problem.described', { file, line, column, severity, message });
}
