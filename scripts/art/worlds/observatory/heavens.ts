import { PALETTE as P } from '../../palette.ts';
import type { Colour } from '../../picture.ts';
import { type Curve, zigzag } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, type Canvas, type Point, toward, wash } from '../paint.ts';
import { rounded, type Tones } from '../scenery.ts';

/** A curtain of light that is brightest along its hem and thins upward in rays. */
export function aurora(canvas: Canvas, hem: Curve, height: number, light: Colour, strength: number): void {
  const rays = zigzag(height, 5, 0.3);
  for (let x = 0; x < BOARD; x++) {
    const column = x - (x % 2);
    const [foot, tall] = [Math.round(hem(column)), height * (1 + rays(column))];
    canvas.rect(x, foot - tall, 1, tall, (_x, y, under) =>
      mix(under, light, strength * (Math.ceil((1 - (foot - y) / tall) * 5) / 5) ** 2),
    );
    canvas.rect(x, foot, 1, 3, wash(light, strength * 0.35));
  }
}

/** Domed on top, so that it does not pass for a ledge. */
export function island(canvas: Canvas, [x, top]: Point, half: number, rock: Tones, turf: Colour): void {
  const [crags, seams] = [zigzag(x, Math.max(3, half / 9), half * 0.2), zigzag(x + 1, 6, 3)];
  for (let across = -half; across < half; across++) {
    const inward = 1 - Math.abs(across) / half;
    const depth = half * inward ** 0.8 + crags(across + half) * Math.min(1, inward * 4);
    canvas.rect(x + across, top, 1, depth, (_x, y) => {
      const side = across / (half - (y - top) * 0.6) + seams(y) / half;
      if (side > 0.4) return rock.shaded;
      return side < -0.55 || (side > -0.2 && side < 0) ? rock.lit : rock.face;
    });
    const rise = Math.sqrt(1 - (across / half) ** 2) * half * 0.16;
    canvas.rect(x + across, top - rise, 1, rise + 3 + seams(across * 3 + BOARD) * 0.7, turf);
  }
}

/** Three tubes, each wider than the last, from the eyepiece out. */
export function telescope(canvas: Canvas, eyepiece: Point, angle: number, length: number, metal: Tones): void {
  const tube = (from: number, to: number, width: number, tones: Tones): void => {
    for (const [shift, share, colour] of [
      [0, 1, tones.shaded],
      [0.14, 0.72, tones.face],
      [0.3, 0.24, tones.lit],
    ] as const) {
      const start = toward(eyepiece, angle + (Math.cos(angle) > 0 ? -1 : 1) * (Math.PI / 2), shift * width * length);
      canvas.bar(
        toward(start, angle, from * length),
        toward(start, angle, to * length),
        width * length * share,
        colour,
      );
    }
  };
  for (const [from, to, width] of [
    [0, 0.2, 0.06],
    [0.2, 0.55, 0.13],
    [0.55, 1, 0.18],
  ] as const) {
    tube(from, to, width, metal);
    tube(to - 0.05, to, width + 0.035, { ...metal, face: metal.lit, shaded: metal.face });
  }
}

/** A colonnade under a dome, with the telescope looking out to the upper left. */
export function dome(canvas: Canvas, [x, foot]: Point, half: number, marble: Tones, metal: Tones): void {
  const eaves = Math.round(foot - half * 0.9);
  canvas.disc(x, eaves, half, (px, py) => {
    if (py >= eaves) return undefined;
    const across = (px - x) / Math.sqrt(half ** 2 - (eaves - py - 0.5) ** 2);
    if (across > -0.6 && across < -0.15) return mix(marble.shaded, P.ink, 0.3);
    if (Math.abs(across - 0.2) < 0.02 || across > 0.6) return marble.shaded;
    return across < 0 ? marble.lit : marble.face;
  });
  telescope(canvas, [x - half * 0.2, eaves - half * 0.2], -2.3, half * 1.45, metal);
  canvas.rect(x - half, eaves, half * 2, foot - eaves, rounded(x, half, marble));
  canvas.rect(x - half - 2, eaves - 1, half * 2 + 4, half / 8, rounded(x - 4, half * 1.6, marble));
  for (const across of [-0.72, -0.26, 0.26, 0.72]) {
    const pane = mix(marble.shaded, metal.lit, across === -0.26 ? 0.9 : 0);
    canvas.oval(x + across * half, foot - half * 0.3, half * 0.11, half * 0.36, (_x, y) =>
      y < foot - half * 0.12 ? mix(pane, P.ink, 0.15) : undefined,
    );
  }
}
