import type { Colour } from '../../picture.ts';
import { BOARD, type Brush, type Canvas, type Point } from '../paint.ts';

/** A glasshouse from outside: a dome between two wings. `half` is the dome's radius. */
export function domes(canvas: Canvas, [x, foot]: Point, half: number, glass: Brush, iron: Colour): void {
  const vault = (middle: number, reach: number, eaves: number, rise: number, ribs: number): void => {
    for (let y = Math.round(eaves - rise); y < foot; y++) {
      const widthAt = (row: number): number =>
        reach * Math.sqrt(Math.max(0, 1 - (Math.max(0, eaves - row) / rise) ** 2));
      const [width, above] = [widthAt(y + 0.5), widthAt(y - 0.5)];
      const isRail = [0, 0.55, -0.6].some((share) => y === Math.round(eaves - rise * share));
      canvas.rect(middle - width, y, width * 2, 1, isRail ? iron : glass);
      for (let rib = -ribs; rib <= ribs; rib++) {
        const share = Math.sin((rib / ribs) * (Math.PI / 2));
        canvas.line([middle + above * share, y], [middle + width * share, y], iron);
      }
    }
  };
  const ribs = Math.max(3, Math.round(half / 9));
  for (const side of [-1, 1]) vault(x + side * half * 1.3, half * 0.95, foot - half * 0.55, half * 0.55, ribs);
  vault(x, half * 0.24, foot - half * 2.05, half * 0.22, 2);
  vault(x, half, foot - half * 0.95, half * 0.95, ribs);
  canvas.rect(x, foot - half * 2.5, 1, half * 0.25, iron);
}

/** A round-headed arch on two posts. It is one solid rib: two with anything between them would pass for a ladder. */
export function arch(canvas: Canvas, [x, y]: Point, radius: number, depth: number, iron: Colour): void {
  const rib = depth * 0.45;
  canvas.ring(x, y, radius + (depth + rib) / 2, rib, (_x, py) => (py <= y ? iron : undefined));
  for (const side of [-1, 1]) {
    const post = x + side * (radius + depth / 2);
    canvas.shape([post - depth * 0.8, y, post + depth * 0.8, y, post, y + depth * 1.6], iron);
    canvas.rect(post - depth, y - 2, depth * 2, 2, iron);
    canvas.rect(post - depth * 0.25, y, depth * 0.5, BOARD, iron);
  }
}
