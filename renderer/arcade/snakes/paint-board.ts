import {
  type Coat,
  type Figure,
  LADDER_PAINTS,
  ladderFigure,
  SNAKE_SKINS,
  snakeFigure,
} from '../../../app/arcade/snakes/figures.ts';
import { FIRST_SQUARE, numbersFrom } from '../../../app/arcade/snakes/layout.ts';
import type { Route } from '../../../app/arcade/snakes/routes.ts';
import { Passage } from '../../../app/arcade/snakes/squares.ts';
import type { Size } from '../../../app/game/geometry.ts';
import type { Sprite } from '../../../app/picture/sprite.ts';
import { language } from '../../../app/text/catalogue.ts';
import { frameOf, makeCanvas } from '../../assets/pictures.ts';
import { centredSprite } from '../tabletop/sprites.ts';
import type { Geometry } from './geometry.ts';
import { Raster, type Tint } from './raster.ts';

const SHADOW: Tint = { rgb: [56, 32, 43], opacity: 0.35 };
const PALE_EDGE: Tint = { rgb: [251, 246, 234], opacity: 0.45 };
const ALL_ROUND = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y })));
const FRAME_SLICE_PX = 8;

/** The whole board but for its pawns, as one picture. */
export function paintBoard(geometry: Geometry, isPlain: boolean): HTMLCanvasElement {
  const { layout, width, height, square } = geometry;
  const numbers = numbersFrom(FIRST_SQUARE, layout.last);
  const kindOf = (number: number): string | undefined => {
    if (number === FIRST_SQUARE) return 'start';
    return number === layout.last ? 'finish' : layout.at(number)?.kind;
  };

  const board = makeCanvas(width, height);
  board.imageSmoothingEnabled = false;
  paintSliced(board, 'snakes/frame', [0, 0, width, height], FRAME_SLICE_PX, FRAME_SLICE_PX);
  const tiles = new Map<string, HTMLCanvasElement>();
  for (const number of numbers) {
    const { x, y } = geometry.cornerOf(number);
    const ground = kindOf(number) ?? (isPlain ? 'plain' : number % 2 ? 'dark' : 'light');
    const tile = tiles.get(ground) ?? paintTile(ground, square);
    tiles.set(ground, tile);
    board.drawImage(tile, x, y);
  }

  const raster = new Raster(board);
  for (const route of inPaintingOrder(geometry.routes)) {
    const { outline, coats } = figureOf(route);
    raster.shade(outline, SHADOW, { x: 2, y: 2 });
    raster.paint(coats);
  }
  // A pale edge keeps a number legible where a snake runs under it.
  const digits = coatsOf(numbers.flatMap((number) => numbersOn(geometry, number)));
  for (const nudge of ALL_ROUND) raster.shade(digits, PALE_EDGE, nudge);
  raster.paint(digits);
  raster.paint(coatsOf(numbers.flatMap((number) => labelOn(geometry, number, kindOf(number)))));
  return raster.finish();
}

function coatsOf(sprites: readonly Sprite[]): Coat[] {
  return sprites.map((sprite) => ({ picture: sprite.picture, corners: [sprite] }));
}

function paintTile(ground: string, { width, height }: Size): HTMLCanvasElement {
  const tile = makeCanvas(width, height);
  tile.imageSmoothingEnabled = false;
  paintSliced(tile, `snakes/squares/${ground}`, [0, 0, width, height], width >> 1, height >> 1);
  return tile.canvas;
}

/** Keeps a picture's corners as they are, and stretches what lies between them. */
function paintSliced(
  context: CanvasRenderingContext2D,
  picture: string,
  [left, top, width, height]: readonly [number, number, number, number],
  cornerWidth: number,
  cornerHeight: number,
): void {
  const frame = frameOf(picture);
  const slices = (from: number, fromLength: number, to: number, toLength: number, corner: number) =>
    [
      [from, corner, to, corner],
      [from + corner, 1, to + corner, toLength - 2 * corner],
      [from + fromLength - corner, corner, to + toLength - corner, corner],
    ] as const;
  for (const [x, across, toX, toAcross] of slices(frame.x, frame.width, left, width, cornerWidth)) {
    for (const [y, down, toY, toDown] of slices(frame.y, frame.height, top, height, cornerHeight)) {
      context.drawImage(frame.image, x, y, across, down, toX, toY, toAcross, toDown);
    }
  }
}

/** Snakes lie over ladders, and short ones over long. */
function inPaintingOrder(routes: readonly Route[]): Route[] {
  return ['ladder', 'snake'].flatMap((kind) => routes.filter(({ passage }) => passage.kind === kind).reverse());
}

function figureOf({ passage, drawn, colour }: Route): Figure {
  if (passage.kind === 'snake') return snakeFigure(drawn, SNAKE_SKINS[colour] ?? 'green');
  return ladderFigure(drawn, LADDER_PAINTS[colour] ?? 'wood');
}

function lettered(font: string, glyphs: readonly string[], x: number, y: number): Sprite[] {
  let right = x;
  return glyphs.map((glyph) => {
    const sprite = { picture: `snakes/${font}/${glyph}`, x: right, y };
    right += frameOf(sprite.picture).width + 1;
    return sprite;
  });
}

/** A square's own number at its top left, and at its top right the number of the square that it leads to. */
function numbersOn(geometry: Geometry, number: number): Sprite[] {
  const { x, y } = geometry.cornerOf(number);
  const square = geometry.layout.at(number);
  const target = square instanceof Passage ? [square.kind, ...String(square.to)] : [];
  return [
    ...lettered('digits', [...String(number)], x + 2, y + 2),
    ...lettered('tiny', target, x + geometry.square.width - 3 - 4 * target.length, y + 2),
  ];
}

function labelOn(geometry: Geometry, number: number, kind: string | undefined): Sprite[] {
  if (!kind) return [];
  const { x, y } = geometry.middleOf(number);
  const label = centredSprite(`snakes/labels/${kind}`, x, geometry.cornerOf(number).y + geometry.square.height - 5);
  const icons = kind === 'snake' || kind === 'ladder' ? [] : [centredSprite(`snakes/icons/${kind}`, x, y + 1)];
  // The labels are pictures of English words. The icons and the squares' colours say the same.
  return language() === 'en' ? [...icons, label] : icons;
}
