import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Sheet } from './picture.ts';

const SETS = ['sprites', 'worlds', 'outfits', 'story', 'map', 'roll', 'tabletop', 'proximity', 'snakes'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : SETS;

for (const set of chosen) {
  const { draw }: { draw: () => Sheet } = await import(`./${set}/index.ts`);
  for (const [name, picture] of Object.entries(draw())) {
    const file = fileURLToPath(new URL(`../../gfx/${name}.png`, import.meta.url));
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, picture.toPng());
  }
}
