import {
  BRUSH_PX,
  HEAD_PX,
  type LADDER_PAINTS,
  type SNAKE_SKINS,
  THICKEST,
} from '../../../app/arcade/snakes/figures.ts';
import { PALETTE as P } from '../palette.ts';
import { type Colour, Picture, type Sheet } from '../picture.ts';
import { centred, cutOut, inFolder, recoloured, sketch } from '../sprites/drawing.ts';

const HEAD = sketch(`
  ..hhh.....hhG..
  .hwwwG...hwwwG.
  .hww#GhhhGw#wG.
  hhww#GGGGGw#wGg
  hGGGGGGGGGGGGGg
  hGGGG#GGG#GGGGg
  GG#GGGGGGGGG#gg
  .GG#########gg.
  .gGGwqqqqqwGgg.
  ..ggwGqRqGwgg..
  ....gggRggg....
  .......R.......
  ......R.R......
`);

const SKINS: Record<(typeof SNAKE_SKINS)[number], { inks: string; shade: Colour; skin: Colour; spot: Colour }> = {
  green: { inks: 'hGg', shade: P.green1, skin: P.green2, spot: P.gold3 },
  coral: { inks: 'pRr', shade: P.red1, skin: P.red2, spot: P.white },
  violet: { inks: 'nVv', shade: P.violet1, skin: P.violet2, spot: P.teal2 },
};

const PAINTS: Record<(typeof LADDER_PAINTS)[number], { rail: Colour; light: Colour }> = {
  wood: { rail: P.wood2, light: P.wood3 },
  steel: { rail: P.slate3, light: P.white },
  blue: { rail: P.blue1, light: P.blue2 },
  gold: { rail: P.gold1, light: P.gold2 },
  teal: { rail: P.teal1, light: P.teal2 },
};

/** `shift` moves the dot up and left, toward the light. */
function dot(radius: number, colour: Colour, shift = 0): Picture {
  const middle = (BRUSH_PX - 1) / 2 - shift;
  return new Picture(BRUSH_PX, BRUSH_PX).map((_, x, y) =>
    Math.hypot(x - middle, y - middle) <= radius ? colour : undefined,
  );
}

export function drawFigures(): Sheet {
  const brushes: Sheet = { 'rung-ink': dot(2.2, P.wood0, 0.5) };
  for (const [name, { rail, light }] of Object.entries(PAINTS)) {
    brushes[`${name}-rail`] = dot(1.2, rail);
    brushes[`${name}-light`] = dot(0.8, light, 0.5);
  }
  const heads: Sheet = {};
  for (const [name, { inks, shade, skin, spot }] of Object.entries(SKINS)) {
    heads[`head-${name}`] = centred(cutOut(recoloured(HEAD, 'hGg', inks)), HEAD_PX);
    for (let girth = 1; girth <= THICKEST; girth++) {
      const radius = 0.5 + girth * 0.72;
      brushes[`ink-${girth}`] = dot(radius + 1.05, P.ink);
      brushes[`${name}-shade-${girth}`] = dot(radius, shade);
      brushes[`${name}-skin-${girth}`] = dot(radius - 0.65, skin, girth > 1 ? 0.5 : 0);
      brushes[`${name}-spot-${girth}`] = dot(girth > 2 ? 1 : 0.3, spot);
    }
  }
  return { ...heads, ...inFolder('brushes', brushes) };
}
