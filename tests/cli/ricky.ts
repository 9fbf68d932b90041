import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { fixturePath } from '../support/boards.ts';

export const PROGRAM = fileURLToPath(new URL('../../dist/cli/ricky.js', import.meta.url));

/** Runs the built command among the fixtures, with no display. It must never show a stack trace. */
export const ricky = (...words) => rickyWith({}, ...words);

/** The same, with `input` typed into it or in another `cwd`. */
export function rickyWith(options, ...words) {
  const { DISPLAY: _, WAYLAND_DISPLAY: __, ...env } = process.env;
  const { status, stdout, stderr } = spawnSync(process.execPath, [PROGRAM, ...words], {
    cwd: fixturePath(''),
    env,
    encoding: 'utf8',
    timeout: 50_000,
    ...options,
  });
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
  const json = words.includes('--json')
    ? stdout
        .split('\n')
        .slice(0, -1)
        .map((line) => JSON.parse(line))
    : undefined;
  return { status, stdout, stderr, json };
}
