import { PALETTE as P } from '../palette.ts';
import type { Picture, Sheet } from '../picture.ts';
import { clockworksTiles } from '../worlds/clockworks/tiles.ts';
import { gear } from '../worlds/clockworks/works.ts';
import { mix } from '../worlds/colour.ts';
import { afloat, houses, lighthouse, sea, ship } from '../worlds/harbour/port.ts';
import { harbourTiles } from '../worlds/harbour/tiles.ts';
import { aurora, dome, island, telescope } from '../worlds/observatory/heavens.ts';
import { observatoryTiles } from '../worlds/observatory/tiles.ts';
import { Canvas, type Point, stampInMist, toward, wash } from '../worlds/paint.ts';
import { birds, embossed, faintCloud, hills, litBy, mountain, pine, stars, type Tones } from '../worlds/scenery.ts';
import { canopy, creeper, frond, palm, pyramid } from '../worlds/temple/jungle.ts';
import { templeTiles } from '../worlds/temple/tiles.ts';
import { BOAT, clockTower } from './props.ts';
import { FLOOR, framed, ledge, sky, spriteNamed, stand, starburst } from './staging.ts';

const NIGHT = mix(P.ink, P.blue0, 0.5);
const BRASS: Tones = { lit: P.gold3, face: P.gold1, shaded: P.gold0 };
const MARBLE: Tones = { lit: mix(P.slate4, P.white, 0.5), face: P.slate4, shaded: P.slate3 };

function opening(): Picture {
  const dusk = mix(P.violet1, P.skin0, 0.55);
  const canvas = sky([NIGHT, P.blue0, mix(P.violet0, P.slate2, 0.5), dusk], 112);
  stars(canvas, 12, 60, 70);
  const star: Point = [250, 22];
  canvas.glow(...star, 24, P.red1, 0.35, 3);
  starburst(canvas, star, 18, P.slate3, P.slate1);
  starburst(canvas, star, 6, P.red1, P.gold1);
  for (const [dx, dy] of [
    [-12, 13],
    [9, 17],
    [15, 9],
    [-5, 22],
    [-17, 24],
    [19, 23],
  ] as const) {
    canvas.rect(star[0] + dx, star[1] + dy, 1, 2, dy > 20 ? P.gold0 : P.gold2);
  }
  const range = new Canvas();
  for (const peak of [
    [196, 84],
    [306, 78],
    [250, 54],
  ] as const)
    mountain(range, peak, litBy(P.violet3, P.slate1, 0.14));
  dome(range, [250, 68], 10, litBy(P.white, P.slate3, 0.2), litBy(P.gold2, P.wood2));
  stampInMist(canvas, range, 76, 130, dusk);
  sea(canvas, 110, [mix(dusk, P.blue0, 0.4), P.blue0], P.violet3, 160);
  const [hull, cloth] = [litBy(P.skin0, P.slate0, 0.2), litBy(P.white, P.slate3)];
  afloat(canvas, 116, (layer) => {
    lighthouse(layer, [132, 112], 52, litBy(P.white, P.slate2), litBy(P.red3, P.violet0));
    layer.oval(126, 117, 30, 8, P.slate0);
    houses(layer, [2, 100], (x) => 96 + x * 0.16, 16, {
      walls: [hull, litBy(P.skin0, P.slate1)],
      roof: litBy(P.red3, P.violet0),
      pane: P.gold1,
    });
  });
  for (const [x, line, size] of [
    [190, 126, 20],
    [318, 146, 38],
  ] as const) {
    afloat(canvas, line, (layer) => ship(layer, [x, line], size, hull, cloth, 'furled'));
  }
  ledge(canvas, harbourTiles(), -10, 4, { 136: 1, 62: 2 }, 0.3);
  stand(canvas, spriteNamed('crate'), [22, FLOOR]);
  stand(canvas, spriteNamed('ricky/idle-1'), [104, FLOOR]);
  return framed(canvas);
}

function clockworks(): Picture {
  const canvas = sky([P.blue2, P.blue3, mix(P.blue4, P.skin1, 0.5)], 118);
  faintCloud(canvas, [70, 114], 190, 52, P.white, 0.6);
  faintCloud(canvas, [130, 40], 100, 20, P.white, 0.6);
  birds(
    canvas,
    [
      [188, 50],
      [199, 43],
      [40, 36],
    ],
    P.blue1,
  );
  sea(canvas, 114, [P.blue3, P.blue2, P.blue1], P.white, 170);
  const hazy = (colour: number): Tones => litBy(P.white, mix(colour, P.blue3, 0.4));
  houses(canvas, [196, 370], (x) => 130 - (x - 196) * 0.1, 17, {
    walls: [hazy(P.wood4), hazy(P.slate4)],
    roof: hazy(P.red1),
    pane: P.slate2,
  });
  const rust = litBy(P.gold2, P.gold0, 0.35);
  gear(canvas, [238, 104], 25, 5, rust);
  gear(canvas, [320, 92], 30, 5, rust);
  clockTower(canvas, [278, 52], 36, [7, 11.6]);
  for (const [x, length] of [
    [248, 26],
    [256, 14],
    [306, 20],
  ] as const)
    creeper(canvas, [x, 90], length, P.green1);
  afloat(canvas, 150, (layer) => stand(layer, BOAT, [76, 154]));
  ledge(canvas, harbourTiles(), 130, 6, { 186: 1, 338: 2 });
  canvas.bar([102, 142], [138, 135], 5, P.ink);
  canvas.bar([103, 142], [137, 135], 3, P.wood3);
  stand(canvas, spriteNamed('ricky/walk-1'), [150, FLOOR]);
  return framed(canvas);
}

function temple(): Picture {
  const haze = mix(P.gold3, P.teal2, 0.3);
  const canvas = sky([mix(P.blue2, P.teal1, 0.4), mix(P.blue3, P.teal2, 0.3), haze], 104);
  faintCloud(canvas, [200, 40], 110, 22, P.white, 0.5);
  const leaves = (distance: number): Tones => litBy(P.green3, mix(P.green1, haze, distance), 0.2);
  const range = new Canvas();
  for (const peak of [
    [190, 66],
    [350, 52],
  ] as const)
    mountain(range, peak, litBy(P.white, mix(P.teal1, haze, 0.45), 0.08));
  stampInMist(canvas, range, 66, 120, haze);
  canopy(canvas, hills(118, 4, 30, 0), 7, leaves(0.5));
  canvas.glow(282, 66, 56, P.white, 0.6);
  pyramid(canvas, [282, 72], 11, litBy(P.gold3, P.wood3, 0.3), P.green2);
  canopy(canvas, hills(142, 4, 26, 2), 10, leaves(0.2));
  palm(canvas, [346, 156], 66, -8, litBy(P.green3, P.green0, 0.2));
  canopy(canvas, hills(172, 4, 30, 1), 14, leaves(0));
  clockTower(canvas, [52, 66], 54, [10, 3]);
  for (const spread of [15, 7]) canvas.shape([88, 65, 282, 66 - spread, 282, 66 + spread, 88, 67], wash(P.gold3, 0.3));
  const hand = new Canvas();
  embossed(hand, BRASS, 2, (shape) => {
    shape.bar([38, 66], [118, 66], 7, P.ink, 4);
    shape.bar([112, 66], [138, 66], 15, P.ink, 0);
    shape.disc(52, 66, 6, P.ink);
  });
  canvas.stamp(hand.outlined(P.ink));
  ledge(canvas, clockworksTiles(), -10, 5, { 112: 1 });
  stand(canvas, spriteNamed('ricky/cheer-1'), [156, FLOOR]);
  return framed(canvas);
}

function skyIsland(canvas: Canvas, [x, top]: Point, half: number, hasDome: boolean): void {
  if (hasDome) dome(canvas, [x, top - 2], half * 0.55, MARBLE, BRASS);
  island(canvas, [x, top], half, litBy(P.slate4, P.slate2, 0.25), P.teal1);
  if (!hasDome) pine(canvas, [x, top - 1], half * 1.3, P.teal0, P.teal1);
}

function observatory(): Picture {
  const canvas = sky([mix(P.violet1, P.slate2, 0.5), P.skin0, mix(P.red3, P.gold3, 0.55)], 120);
  faintCloud(canvas, [70, 60], 130, 24, P.gold3, 0.35);
  faintCloud(canvas, [340, 84], 100, 22, P.gold3, 0.35);
  canopy(canvas, hills(126, 5, 34, 1), 7, litBy(P.gold3, mix(P.green1, P.skin0, 0.45), 0.12));
  canopy(canvas, hills(152, 5, 28, 3), 11, litBy(P.gold2, mix(P.green0, P.green1, 0.6), 0.12));
  const [centre, radius]: [Point, number] = [[222, 72], 57];
  canvas.glow(...centre, 104, P.blue3, 0.55);
  const beyond = sky([NIGHT, P.blue0, P.violet1], 150);
  stars(beyond, 6, 220, 120);
  aurora(beyond, hills(52, 10, 22, 1), 32, P.teal2, 0.45);
  for (const x of [190, 256]) faintCloud(beyond, [x, 132], 100, 22, P.white, 0.4);
  skyIsland(beyond, [232, 80], 30, true);
  skyIsland(beyond, [186, 84], 11, false);
  canvas.disc(...centre, radius, (x, y) => beyond.get(x, y));
  const stone = litBy(P.white, mix(P.wood4, P.slate2, 0.3), 0.3);
  canvas.ring(...centre, radius + 12, 13, P.ink);
  embossed(canvas, stone, 2, (shape) => shape.ring(...centre, radius + 11, 11, P.ink));
  for (let block = 0; block < 16; block++) {
    const angle = (block * Math.PI) / 8;
    canvas.line(toward(centre, angle, radius), toward(centre, angle, radius + 10), stone.shaded);
    canvas.disc(...toward(centre, angle + Math.PI / 16, radius + 5.5), 2, P.teal1);
  }
  canvas.ring(...centre, radius, 4, wash(P.blue3, 0.5));
  canvas.ring(...centre, radius, 2, P.blue4);
  for (const [x, top, length] of [
    [166, 38, 34],
    [176, 24, 16],
    [274, 30, 30],
  ] as const)
    creeper(canvas, [x, top], length, P.green2);
  for (const angle of [-1.2, -0.7, -0.3]) frond(canvas, [-4, 150], angle, 60, litBy(P.green2, P.green0, 0.4));
  ledge(canvas, templeTiles(), 60, 7, { 84: 1, 292: 4, 320: 3 });
  stand(canvas, spriteNamed('ricky/walk-1'), [128, FLOOR]);
  return framed(canvas);
}

function ending(): Picture {
  const canvas = sky([NIGHT, P.blue0, P.blue1], 112);
  stars(canvas, 14, 120, 100);
  aurora(canvas, hills(44, 12, 40, 3), 36, P.teal1, 0.4);
  const [star, eyepiece]: [Point, Point] = [
    [284, 32],
    [62, 112],
  ];
  const aim = Math.atan2(star[1] - eyepiece[1], star[0] - eyepiece[0]);
  canvas.glow(...star, 96, P.blue3, 0.55, 6);
  sea(canvas, 108, [mix(P.blue1, P.blue2, 0.5), P.blue0], P.blue4, 170);
  for (let y = 109; y < 160; y += 3) canvas.rect(279 - ((y * 5) % 11), y, 10 + ((y * 7) % 17), 1, wash(P.gold3, 0.5));
  for (const [x, line, size] of [
    [218, 120, 10],
    [332, 126, 14],
    [252, 150, 21],
  ] as const) {
    afloat(canvas, line, (layer) =>
      ship(layer, [x, line], size, litBy(P.gold2, P.wood1, 0.25), litBy(P.white, mix(P.white, P.slate4, 0.4)), 'set'),
    );
  }
  for (const [width, amount] of [
    [15, 0.3],
    [8, 0.5],
    [3, 1],
  ] as const) {
    canvas.bar(toward(eyepiece, aim, 100), star, width, wash(P.gold3, amount), width / 3);
  }
  canvas.glow(...star, 30, P.gold3, 0.8);
  starburst(canvas, star, 30, P.gold2, P.white);
  const instrument = new Canvas();
  embossed(instrument, MARBLE, 4, (shape) => {
    shape.bar([116, 96], [116, FLOOR], 12, P.ink, 24);
    shape.rect(98, FLOOR - 6, 36, 6, P.ink);
  });
  telescope(instrument, eyepiece, aim, 112, BRASS);
  gear(instrument, [116, 102], 13, 3, litBy(P.white, P.violet1, 0.3));
  canvas.stamp(instrument.outlined(P.ink));
  ledge(canvas, observatoryTiles(), 0, 4, { 12: 3, 146: 2 }, 0.1);
  stand(canvas, spriteNamed('ricky/push-1'), [44, FLOOR]);
  return framed(canvas);
}

export function starScenes(): Sheet {
  return {
    'star-opening': opening(),
    'star-clockworks': clockworks(),
    'star-temple': temple(),
    'star-observatory': observatory(),
    'star-ending': ending(),
  };
}
