import { PALETTE as P } from '../palette.ts';
import type { Picture, Sheet } from '../picture.ts';
import { castleTiles } from '../worlds/castle/tiles.ts';
import { dice, zigzag } from '../worlds/chance.ts';
import { mix } from '../worlds/colour.ts';
import { sea, ship } from '../worlds/harbour/port.ts';
import { morning } from '../worlds/meadow/morning.ts';
import { meadowTiles } from '../worlds/meadow/tiles.ts';
import { Canvas, stampInMist, wash } from '../worlds/paint.ts';
import { birds, faintCloud, hills, leafyTree, litBy, mountain, pine, stars, tower } from '../worlds/scenery.ts';
import { cottage, LANTERN, mineMouth } from './props.ts';
import { FLOOR, framed, ledge, sky, spriteNamed, stand, starburst, WIDTH } from './staging.ts';

const TOWERS: readonly (readonly [x: number, top: number, half: number, hasRoof: boolean])[] = [
  [244, 62, 6, true],
  [266, 46, 9, true],
  [288, 72, 7, true],
  [226, 84, 8, true],
  [263, 92, 17, false],
  [308, 90, 9, false],
  [206, 102, 8, false],
];

function opening(): Picture {
  const canvas = new Canvas().stamp(morning(), 0, -160);
  leafyTree(canvas, [10, FLOOR + 2], 40, { lit: P.green3, face: P.green2, shaded: P.green1 });
  cottage(canvas, 26);
  canvas.glow(228, 116, 42, P.gold3, 0.75);
  ledge(canvas, meadowTiles(), 0, 9, { 14: 1, 142: 2, 272: 3, 310: 1, 344: 4 });
  stand(canvas, spriteNamed('ricky/cheer-1'), [180, FLOOR]);
  stand(canvas, spriteNamed('key'), [228, FLOOR]);
  for (const [x, y, size] of [
    [212, 98, 6],
    [240, 92, 9],
    [254, 110, 5],
  ] as const)
    starburst(canvas, [x, y], size, P.gold2, P.white);
  return framed(canvas);
}

function mine(): Picture {
  const glow = mix(P.red3, P.gold2, 0.3);
  const canvas = sky([P.slate1, mix(P.violet1, P.slate2, 0.4), mix(P.red3, P.violet1, 0.3), glow], 116);
  stars(canvas, 2, 24, 36);
  canvas.disc(72, 92, 17, P.gold3);
  faintCloud(canvas, [60, 44], 120, 20, P.red3, 0.4);
  const range = new Canvas();
  for (const peak of [
    [8, 72],
    [140, 62],
  ] as const)
    mountain(range, peak, litBy(P.red3, mix(P.violet1, P.slate2, 0.6)));
  stampInMist(canvas, range, 80, 150, mix(P.red3, P.violet1, 0.4));
  const [woods, roll] = [hills(126, 4, 30, 0), dice(8)];
  for (let x = 0; x < 220; x += roll(5, 11)) pine(canvas, [x, woods(x) + 3], roll(14, 32), P.slate1);
  canvas.below(woods, P.slate1);
  const rough = zigzag(5, 9, 6);
  mineMouth(
    canvas,
    278,
    (x) => 8 + (Math.max(0, 310 - x) / 132) ** 2.6 * 130 + rough(x),
    litBy(P.red3, P.slate2, 0.22),
    P.green1,
  );
  for (const x of [284, 291]) canvas.rect(x, 112, 3, 2, P.red2);
  ledge(canvas, meadowTiles(), 0, 9, { 30: 1, 96: 4, 140: 2, 340: 1 }, 0.3);
  canvas.glow(220, 122, 56, P.gold2, 0.42);
  stand(canvas, spriteNamed('ricky/walk-3'), [202, FLOOR]);
  stand(canvas, LANTERN, [220, FLOOR - 2]);
  return framed(canvas);
}

function castle(): Picture {
  const canvas = sky([mix(P.blue0, P.ink, 0.45), P.blue0, mix(P.blue1, P.slate2, 0.45)], 130);
  stars(canvas, 5, 70, 90);
  canvas.glow(262, 52, 96, P.blue2, 0.45);
  canvas.disc(262, 52, 42, mix(P.blue4, P.slate4, 0.35));
  for (const [x, y, size] of [
    [238, 36, 7],
    [288, 38, 5],
    [276, 22, 3],
    [232, 58, 4],
  ] as const)
    canvas.disc(x, y, size, wash(P.blue2, 0.16));
  faintCloud(canvas, [170, 66], 110, 18, P.blue3, 0.22);
  faintCloud(canvas, [346, 84], 100, 22, P.blue3, 0.22);
  const [wall, roof] = [litBy(P.blue2, P.slate1, 0.25), litBy(P.violet2, P.violet0, 0.25)];
  canvas.rect(212, 100, 104, 50, wall.shaded);
  for (const [x, top, half, hasRoof] of TOWERS) {
    tower(canvas, [x, top], half, 150, wall, hasRoof ? roof : undefined);
    for (const down of [13, 32]) if (top + down < 118) canvas.rect(x - 1, top + down, 2, 5, P.gold2);
  }
  canvas.oval(263, 128, 5, 10, (_x, y) => (y < 128 ? P.gold1 : undefined));
  const [woods, roll] = [hills(146, 5, 36, 2), dice(3)];
  for (let x = 0; x < WIDTH; x += roll(4, 9))
    pine(canvas, [x, woods(x) + 3], roll(12, 26), P.blue0, mix(P.blue0, P.blue1, 0.4));
  canvas.below(woods, P.blue0);
  const rough = zigzag(7, 9, 6);
  mineMouth(
    canvas,
    36,
    (x) => 14 + (Math.max(0, x - 10) / 104) ** 3.4 * 130 + rough(x),
    litBy(P.blue2, P.slate1, 0.22),
    P.green0,
  );
  ledge(canvas, meadowTiles(), 0, 4, { 88: 1 }, 0.5);
  canvas.glow(102, 126, 36, P.gold2, 0.35);
  stand(canvas, LANTERN, [102, FLOOR]);
  stand(canvas, spriteNamed('ricky/idle-1'), [134, FLOOR]);
  return framed(canvas);
}

function ending(): Picture {
  const dawn = mix(P.red3, P.gold3, 0.55);
  const canvas = sky([mix(P.blue1, P.blue2, 0.5), mix(P.blue3, P.violet3, 0.5), dawn], 88);
  canvas.glow(280, 86, 84, P.gold3, 0.7);
  canvas.disc(280, 86, 15, P.white);
  faintCloud(canvas, [190, 44], 110, 20, P.white, 0.55);
  faintCloud(canvas, [336, 34], 90, 16, P.white, 0.55);
  sea(canvas, 88, [mix(P.blue3, dawn, 0.4), P.blue2], P.white, 132);
  for (let y = 89; y < 116; y += 2) canvas.rect(274 - ((y * 5) % 9), y, 12 + ((y * 7) % 13), 1, wash(P.gold3, 0.7));
  ship(canvas, [326, 97], 8, litBy(P.white, P.slate2), litBy(P.white, P.white), 'set');
  birds(
    canvas,
    [
      [232, 56],
      [243, 50],
      [250, 60],
    ],
    P.slate2,
  );
  for (const [level, haze, size] of [
    [118, 0.5, 3],
    [132, 0.3, 4],
    [150, 0.12, 6],
  ] as const) {
    const [land, roll] = [hills(level, 6, 34, level), dice(level)];
    canvas.below(land, mix(P.green2, mix(dawn, P.blue3, 0.5), haze));
    for (let x = 0; x < WIDTH; x += roll(6, 40))
      leafyTree(canvas, [x, land(x) + roll(2, 8)], size, litBy(dawn, mix(P.green1, P.blue3, haze)));
  }
  const [wall, roof] = [litBy(P.skin1, P.slate3, 0.25), litBy(P.red3, P.violet1, 0.3)];
  tower(canvas, [214, 156], 9, 170, wall, roof);
  const turret = new Canvas();
  tower(turret, [58, 58], 34, FLOOR, wall, roof);
  for (let y = 84; y < FLOOR; y += 7)
    for (let x = 25 + (y % 2) * 7; x < 84; x += 15) turret.rect(x, y, 10, 1, wash(P.ink, 0.18));
  canvas.stamp(turret.outlined(P.ink));
  ledge(canvas, castleTiles(), -20, 5, { 10: 3 });
  canvas.glow(60, 118, 34, P.gold3, 0.4);
  stand(canvas, spriteNamed('door-open'), [60, FLOOR]);
  stand(canvas, spriteNamed('ricky/cheer-2'), [136, FLOOR - 2]);
  return framed(canvas);
}

export function campaignScenes(): Sheet {
  return {
    'campaign-opening': opening(),
    'campaign-mine': mine(),
    'campaign-castle': castle(),
    'campaign-ending': ending(),
  };
}
