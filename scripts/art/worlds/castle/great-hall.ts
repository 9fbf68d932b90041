import { PALETTE as P } from '../../palette.ts';
import type { Colour, Picture } from '../../picture.ts';
import { dice } from '../chance.ts';
import { mix } from '../colour.ts';
import { BOARD, type Brush, bands, Canvas, type Point, wash } from '../paint.ts';

const WALL = mix(P.slate0, P.violet0, 0.3);
const FLOOR = 336;
const BAYS: readonly number[] = [68, 200, 332];
const PILLARS: readonly number[] = [2, 134, 266, 398];

const EMBLEM: readonly number[] = [-8, 6, -10, -6, -4, -1, 0, -9, 4, -1, 10, -6, 8, 6];

function stone(light: number): Colour {
  return light < 0 ? mix(WALL, P.ink, -light) : mix(WALL, P.slate2, light);
}

/** A pointed arch whose curves begin at `spring`. */
function arch(canvas: Canvas, [x, spring]: Point, half: number, foot: number, brush: Brush): void {
  const radius = half * 1.7;
  for (let y = Math.floor(spring - radius); y < foot; y++) {
    const rise = Math.max(0, spring - y);
    const reach = Math.round(Math.sqrt(Math.max(0, radius ** 2 - rise ** 2)) - radius + half);
    canvas.rect(x - reach, y, reach * 2, 1, brush);
  }
}

function masonry(canvas: Canvas): void {
  const roll = dice(6);
  canvas.fill(stone(-0.22));
  for (let y = 0; y < FLOOR; y += 12) {
    for (let x = y % 24 ? -11 : 0; x < BOARD; x += 22) {
      const light = Math.floor(roll(-1, 2)) * 0.06;
      canvas.rect(x, y, 21, 11, stone(light));
      canvas.rect(x, y, roll(6, 21), 1, stone(light + 0.1));
    }
  }
}

function tallWindow(canvas: Canvas, x: number, spring: number, sill: number): void {
  arch(canvas, [x, spring], 36, sill + 4, stone(0.3));
  arch(canvas, [x, spring], 32, sill + 1, stone(-0.35));
  arch(canvas, [x, spring], 29, sill, stone(0.2));
  const night = bands(spring, sill, [mix(P.blue1, P.blue0, 0.35), mix(P.blue1, P.violet0, 0.55)], 6);
  const glass: Brush = (px, y) => {
    const [rising, falling] = [(px - x + y) / 10, (x - px + y + 999) / 10];
    const pane = night(px, y, 0) ?? P.blue0;
    if (rising % 1 === 0 || falling % 1 === 0) return mix(pane, P.slate0, 0.4);
    const tint = (Math.floor(rising) * 3 + Math.floor(falling) * 5) % 11;
    return tint < 2 ? mix(pane, tint ? P.teal1 : P.violet2, 0.2) : pane;
  };
  for (const side of [-1, 1]) arch(canvas, [x + side * 14, spring + 18], 12, sill - 3, glass);
  canvas.disc(x, spring - 16, 17, stone(-0.2));
  for (let petal = 0; petal < 6; petal++) {
    const angle = (petal * Math.PI) / 3;
    canvas.disc(
      x + Math.sin(angle) * 10,
      spring - 16 + Math.cos(angle) * 10,
      5,
      petal % 2 ? mix(P.blue1, P.blue0, 0.35) : mix(P.violet1, P.blue0, 0.45),
    );
  }
  canvas.disc(x, spring - 16, 4, P.teal0);
}

function pillar(canvas: Canvas, x: number): void {
  const flutes = [0.2, 0.42, 0.3, 0.05, 0.28, 0.16, -0.05, -0.25];
  const drum = (top: number, half: number, height: number): void => {
    canvas.rect(x - half, top, half * 2, height, (px) => stone(flutes[Math.floor(((px - x + half) / half) * 4)] ?? 0));
    canvas.rect(x - half, top + height - 1, half * 2, 1, wash(P.ink, 0.3));
  };
  canvas.rect(x + 11, 96, 5, FLOOR - 96, wash(P.ink, 0.22));
  for (let y = 96; y < FLOOR; y += 40) drum(y, 11, 40);
  for (const [top, half, height] of [
    [88, 17, 5],
    [93, 14, 5],
    [FLOOR - 14, 14, 6],
    [FLOOR - 8, 17, 13],
  ] as const)
    drum(top, half, height);
}

function vaulting(canvas: Canvas): void {
  const layer = new Canvas();
  layer.rect(0, 0, BOARD, 90, stone(-0.4));
  const opening = 0;
  for (const x of BAYS) {
    for (const [half, light] of [
      [66, 0.28],
      [63, 0.1],
      [58, 0.24],
      [56, -0.4],
    ] as const)
      arch(layer, [x, 96], half, 90, stone(light));
    arch(layer, [x, 96], 53, 90, opening);
  }
  canvas.stamp(layer.map((colour) => (colour === opening ? undefined : colour)));
}

function banner(canvas: Canvas, x: number): void {
  const cloth = mix(P.red0, P.violet0, 0.42);
  const thread = mix(cloth, P.wood3, 0.24);
  const cut = (half: number, top: number, foot: number, dx = 0): number[] => [
    x - half + dx,
    top,
    x + half + dx,
    top,
    x + half + dx,
    foot,
    x + dx,
    foot - half,
    x - half + dx,
    foot,
  ];
  canvas.shape(cut(18, 116, 226, 3), wash(P.ink, 0.3));
  canvas.shape(cut(18, 112, 222), cloth);
  canvas.shape(cut(15, 118, 215), thread);
  canvas.shape(cut(14, 119, 212), cloth);
  canvas.shape(
    EMBLEM.map((value, index) => value + (index % 2 ? 152 : x)),
    thread,
  );
  canvas.rect(x - 8, 160, 16, 2, thread);
  for (const y of [132, 176, 188]) canvas.shape([x, y - 4, x + 3.5, y, x, y + 4, x - 3.5, y], thread);
  canvas.shape([x - 9, 112, x - 6, 112, x - 7, 208, x - 13, 214], wash(P.red2, 0.07));
  canvas.shape([x + 8, 112, x + 10, 112, x + 13, 214, x + 7, 208], wash(P.ink, 0.15));
  canvas.rect(x - 21, 110, 42, 2, mix(WALL, P.wood2, 0.4));
}

function floor(canvas: Canvas): void {
  canvas.rect(0, FLOOR, BOARD, BOARD - FLOOR, (x, y) => {
    const distance = 100 / (y - FLOOR + 70);
    const across = ((x - 199.5) * distance) / 36;
    if (Math.abs(across) < 1) {
      return mix(mix(P.red0, WALL, 0.5), P.wood3, Math.abs(Math.abs(across) - 0.84) < 0.04 ? 0.2 : 0);
    }
    return stone((Math.floor(across) + Math.floor(distance * 9)) & 1 ? 0.16 : -0.18);
  });
}

/** Dim and several times Ricky's height, so that nobody takes it for the way out. */
function throne(canvas: Canvas): void {
  const x = BOARD / 2;
  const frame = mix(WALL, P.wood2, 0.28);
  const velvet = mix(P.red0, WALL, 0.4);
  arch(canvas, [x, 300], 34, FLOOR, stone(0.2));
  arch(canvas, [x, 300], 31, FLOOR, stone(-0.3));
  arch(canvas, [x, 292], 14, FLOOR, frame);
  arch(canvas, [x, 293], 11, 320, velvet);
  for (const side of [-1, 1]) {
    canvas.rect(x + side * 17 - 2, 312, 4, 24, frame);
    canvas.disc(x + side * 17, 311, 3, frame);
  }
  canvas.rect(x - 14, 320, 28, 5, mix(velvet, P.red1, 0.15));
  canvas.rect(x - 12, 328, 24, 8, stone(-0.3));
}

function blindArcade(canvas: Canvas): void {
  for (const x of BAYS.filter((bay) => bay !== BOARD / 2)) {
    for (const dx of [-34, 0, 34]) {
      arch(canvas, [x + dx, 300], 15, FLOOR, stone(0.2));
      arch(canvas, [x + dx, 300], 12, FLOOR, stone(-0.35));
      arch(canvas, [x + dx + 1, 302], 10, FLOOR, stone(-0.14));
    }
  }
}

/** A vaulted hall, with moonlight falling through stained glass. */
export function greatHall(): Picture {
  const canvas = new Canvas();
  masonry(canvas);
  vaulting(canvas);
  blindArcade(canvas);
  throne(canvas);
  floor(canvas);
  for (const x of BAYS) tallWindow(canvas, x, 104, 244);
  for (const x of PILLARS) {
    pillar(canvas, x);
    banner(canvas, x);
  }
  for (const x of BAYS) {
    for (const left of [x - 26, x + 2]) {
      canvas.shape([left, 241, left + 24, 241, left + 88, 374, left + 62, 374], wash(P.blue2, 0.08));
    }
  }
  return canvas;
}
