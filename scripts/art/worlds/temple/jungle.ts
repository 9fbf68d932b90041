import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { type Curve, dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, type Canvas, type Point, toward } from '../paint.ts';
import { leafyTree, type Tones } from '../scenery.ts';

/** A leaf that sets out at `angle` and droops under its own weight. */
export function frond(canvas: Canvas, root: Point, angle: number, length: number, tones: Tones): void {
  for (let step = 0; step < length; step++) {
    const share = step / length;
    const [x, straight] = toward(root, angle, step);
    const y = straight + share ** 2 * length * 0.5;
    const blade = Math.sin(share ** 0.7 * Math.PI) * length * (step % 4 === 3 ? 0.07 : 0.19);
    canvas.line([x, y], [x + Math.cos(angle) * blade * 0.4, y + blade], tones.face);
    canvas.rect(x, y - 1, 1, 2, tones.lit);
  }
}

export function palm(canvas: Canvas, [x, foot]: Point, height: number, lean: number, tones: Tones): void {
  const width = Math.max(2, height / 22);
  for (let up = 0; up < height; up++) {
    canvas.rect(
      x + lean * (up / height) ** 2 - width / 2,
      foot - up,
      width,
      1,
      up % 5 === 0 ? tones.face : tones.shaded,
    );
  }
  for (const angle of [-1.9, -1.2, -2.5, -0.6, -3, -0.1, 2.7, 0.5])
    frond(canvas, [x + lean, foot - height], angle, height * 0.42, tones);
}

export function canopy(canvas: Canvas, skyline: Curve, size: number, tones: Tones): void {
  const roll = dice(size);
  canvas.below((x) => skyline(x) - size * 0.7, tones.shaded);
  for (let x = 0; x < BOARD + size; x += size * roll(1, 1.6)) {
    leafyTree(canvas, [x, skyline(x) + roll(0, size * 0.6)], size * roll(0.8, 1.15), tones);
  }
}

/** Wavy and leafy, so as not to pass for something to climb. */
export function creeper(canvas: Canvas, [x, top]: Point, length: number, colour: Colour): void {
  for (let down = 0; down < length; down++) {
    const stem = x + Math.sin(down / 9 + x) * 2.5;
    canvas.dot(stem, top + down, colour);
    if (down % 6 === 0) canvas.oval(stem + (down % 12 === 0 ? 3 : -2), top + down, 2.6, 1.6, colour);
  }
}

/** Five terraces and a stair, under a shrine. `top` is the shrine's floor, and `step` a terrace's height. */
export function pyramid(canvas: Canvas, [x, top]: Point, step: number, stone: Tones, moss: Colour): void {
  const roll = dice(step);
  const terrace = (y: number, half: number, height: number): void => {
    for (let down = 0; down < height; down++) {
      const reach = half + down * 0.3;
      canvas.rect(x - reach, y + down, reach * 2, 1, (px) => {
        if (px > x + reach * 0.62) return stone.shaded;
        const isNiche = down > height * 0.35 && down < height * 0.7 && Math.abs(px - x) % step < step * 0.3;
        if (isNiche) return stone.shaded;
        return px < x - reach * 0.62 ? stone.lit : stone.face;
      });
    }
    for (let tuft = 0; tuft < half / 7; tuft++) {
      const left = x + roll(-half, half);
      canvas.oval(left, y + 1, roll(2, step * 0.45), 2, moss);
      canvas.rect(left, y, 2, roll(2, height * 0.7), moss);
    }
  };
  terrace(top - step * 2.1, step * 0.55, step * 0.7);
  terrace(top - step * 1.5, step * 1.05, step * 1.5);
  canvas.oval(x, top, step * 0.45, step * 1.05, mix(stone.shaded, P.ink, 0.25));
  for (let level = 0; level < 5; level++) terrace(top + level * step, step * (1.7 + level * 0.85), step);
  canvas.shape(
    [x - step * 0.5, top, x + step * 0.5, top, x + step * 1.3, top + step * 5, x - step * 1.3, top + step * 5],
    (_x, y) => (y % 3 === 0 ? mix(stone.lit, stone.face, 0.4) : stone.lit),
  );
}
