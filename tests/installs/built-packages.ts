import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { resolve } from 'node:path';

export const NAME = 'rickys-adventure';

export const run = (program, ...words) => execFileSync(program, words, { encoding: 'utf8' }).trim();

/** Undefined if `npm run dist` has made no package with this ending. */
export function findBuilt(ending) {
  const names = existsSync('release') ? readdirSync('release') : [];
  const name = names.find((each) => each.startsWith(NAME) && each.endsWith(ending));
  return name && resolve('release', name);
}

export function built(ending) {
  const path = findBuilt(ending);
  if (!path) throw new Error(`There is no ${ending} in release/. Run "npm run dist" first.`);
  return path;
}
