import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { parseLevel } from '../app/game/formats/level-text.ts';
import { digestOf } from '../app/game/level-id.ts';
import type { ParsedAhead } from '../app/storage/pack-reader.ts';

/** The shipped levels, parsed by the build. The parser would take the main process longer than all the rest of its start. */
export function parsedLevelsPlugin(levelsFolder: string): Plugin {
  return {
    name: 'parsed-levels',
    applyToEnvironment: ({ name }) => name === 'main',
    generateBundle() {
      const source = JSON.stringify([...parseAhead(levelsFolder)]);
      this.emitFile({ type: 'asset', fileName: 'parsed-levels.json', source });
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
