import type { Colour } from '../../picture.ts';
import { BOARD, type Canvas, type Point, toward } from '../paint.ts';
import { embossed, rounded, type Tones } from '../scenery.ts';

const TURN = Math.PI * 2;
const HOURS = ['XII', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI'];

/** `tooth` is the depth of the teeth. Gears that share it mesh. */
export function gear(canvas: Canvas, [x, y]: Point, radius: number, tooth: number, tones: Tones): void {
  const teeth = Math.round((TURN * radius) / (tooth * 2.4));
  const spokes = radius > 60 ? 6 : 5;
  const rim = radius - tooth - Math.max(4, radius * 0.16);
  embossed(canvas, tones, 2, (layer) => {
    layer.disc(x, y, radius + 1, (px, py) => {
      const [reach, angle] = [Math.hypot(px + 0.5 - x, py + 0.5 - y), Math.atan2(py + 0.5 - y, px + 0.5 - x) + x];
      const offset = (count: number): number => Math.abs((Math.abs((angle / TURN + 99) * count) % 1) - 0.5);
      if (reach > radius - tooth * Math.max(0, Math.min(1, (offset(teeth) - 0.17) * 7))) return undefined;
      const isSpoke = Math.sin((offset(spokes) * TURN) / spokes) * reach < 1 + radius * 0.06;
      return reach > rim || reach < radius * 0.26 || isSpoke ? tones.face : undefined;
    });
  });
  canvas.ring(x, y, rim + radius * 0.09, 1, tones.shaded);
  canvas.disc(x + 1, y + 1, radius * 0.14, tones.shaded);
  canvas.disc(x, y, radius * 0.12, tones.lit);
  canvas.disc(x, y, radius * 0.06, tones.shaded);
}

/** Upright only: a level one would pass for a ledge. */
export function pipe(canvas: Canvas, x: number, half: number, tones: Tones): void {
  canvas.rect(x - half, 0, half * 2, BOARD, rounded(x, half, tones));
  for (let y = (x * 7) % 90; y < BOARD; y += 118) {
    canvas.rect(x - half - 2, y, half * 2 + 4, 6, rounded(x, half + 2, tones));
    canvas.rect(x - half, y + 6, half * 2, 2, tones.shaded);
  }
}

function numeral(canvas: Canvas, centre: Point, hour: number, reach: number, height: number, iron: Colour): void {
  const angle = (hour / 12 - 0.25) * TURN;
  const letters = [...(HOURS[hour] ?? '')];
  const widthOf = (letter: string): number => height * (letter === 'I' ? 0.25 : 0.55);
  const at = (across: number, up: number): Point =>
    toward(toward(centre, angle, reach + up * height), angle + TURN / 4, across);
  let left = -letters.reduce((sum, letter) => sum + widthOf(letter), 0) / 2;
  for (const letter of letters) {
    const middle = left + widthOf(letter) / 2;
    const spread = letter === 'I' ? 0 : height * 0.19;
    for (const side of [-spread, spread]) {
      canvas.bar(at(middle + side, 1), at(middle - (letter === 'X' ? side : 0), 0), Math.max(1, height / 8), iron);
    }
    left += widthOf(letter);
  }
}

/** A clock's ironwork, without its glass. Each hand is given as the hour that it points to. */
export function dial(
  canvas: Canvas,
  centre: Point,
  radius: number,
  [short, long]: Point,
  iron: Colour,
  marks: 'numerals' | 'strokes',
): void {
  const line = Math.max(1, radius / 55);
  canvas.ring(...centre, radius, line * 2, iron);
  canvas.ring(...centre, radius * 0.66, line, iron);
  for (let hour = 0; hour < 12; hour++) {
    const angle = (hour / 12) * TURN;
    if (marks === 'numerals') numeral(canvas, centre, hour, radius * 0.71, radius * 0.19, iron);
    else canvas.bar(toward(centre, angle, radius * 0.73), toward(centre, angle, radius * 0.9), line * 2, iron);
  }
  for (const [hour, length] of [
    [short, 0.52],
    [long, 0.8],
  ] as const) {
    const along = (share: number): Point => toward(centre, (hour / 12 - 0.25) * TURN, radius * length * share);
    canvas.bar(along(-0.22), along(0.75), radius * 0.07, iron, radius * 0.04);
    canvas.bar(along(0.7), along(1.05), radius * 0.13, iron, 0);
  }
  canvas.disc(...centre, radius * 0.08, iron);
}
