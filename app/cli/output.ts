import { styleText } from 'node:util';
import { describeProblem, type Problem } from '../game/formats/problem.ts';
import { TICKS_PER_SECOND } from '../game/rules.ts';

export const EXIT_BAD_FILE = 1;
export const EXIT_USAGE = 2;

export type Tone = 'red' | 'yellow' | 'green';

/** Names come from players' files: a control character in one must not reach the terminal as a command. */
export function say(text: string, tone?: Tone, stream: NodeJS.WriteStream = process.stdout): void {
  const safe = text.replace(/\p{Cc}/gu, '\uFFFD');
  stream.write(`${tone ? painted(tone, safe, stream) : safe}\n`);
}

/** Why the command stops. It may take several lines, and quote whatever was typed. */
export function sayFailure(message: string): void {
  for (const line of message.trimEnd().split('\n')) say(line, undefined, process.stderr);
}

export function painted(style: Parameters<typeof styleText>[0], text: string, stream: NodeJS.WriteStream): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text) : text;
}

export function sayJson(value: object): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

export function sayProblems(file: string, problems: readonly Problem[], stream?: NodeJS.WriteStream): void {
  for (const problem of problems)
    say(describeProblem(file, problem), problem.severity === 'error' ? 'red' : 'yellow', stream);
}

/** Shows what is being worked on, on a terminal only, and clears it afterwards. */
export function withProgress<Result>(label: string, work: () => Result): Result {
  if (!process.stderr.isTTY) return work();
  process.stderr.write(`${label.replace(/\p{Cc}/gu, '').slice(0, process.stderr.columns - 2)}…`);
  try {
    return work();
  } finally {
    process.stderr.cursorTo(0);
    process.stderr.clearLine(0);
  }
}

export function describeTicks(ticks: number): string {
  return `${ticks} ticks (${(ticks / TICKS_PER_SECOND).toFixed(1)} s)`;
}
