import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { parseLevel } from '../app/game/formats/level-text.ts';
import { digestOf } from '../app/game/level-id.ts';
import type { ParsedAhead } from '../app/storage/pack-reader.ts';

const ID = 'virtual:parsed-levels';

/** The shipped levels, parsed by the build. The parser would take the main process longer than all the rest of its start. */
export function parsedLevelsPlugin(levelsFolder: string): Plugin {
  return {
    name: 'parsed-levels',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      return `export default new Map(JSON.parse(${JSON.stringify(JSON.stringify([...parseAhead(levelsFolder)]))}));`;
    },
  };
}

/** A level with a problem is left out, since that must be worded in the player's language. */
export function parseAhead(levelsFolder: string): ParsedAhead {
  const texts = readdirSync(levelsFolder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.txt'))
    .sort()
    .map((path) => readFileSync(join(levelsFolder, path), 'utf8'));
  return new Map(
    texts.flatMap((text) => {
      const { level, problems } = parseLevel(text);
      return problems.length === 0 ? [[text, { level, digest: digestOf(text) }]] : [];
    }),
  );
}
