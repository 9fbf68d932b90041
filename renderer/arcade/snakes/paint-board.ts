import { along, distanceBetween, ladderFigure, SNAKE_SKINS, snakeFigure } from '../../../app/arcade/snakes/figures.ts';
import { FIRST_SQUARE, numbersFrom } from '../../../app/arcade/snakes/layout.ts';
import { Passage } from '../../../app/arcade/snakes/squares.ts';
import type { Sprite } from '../../../app/picture/sprite.ts';
import { language } from '../../../app/text/catalogue.ts';
import { frameOf, makeCanvas, paintSprites } from '../../assets/pictures.ts';
import { centredSprite } from '../tabletop/sprites.ts';
import type { Geometry } from './geometry.ts';

/** Board pixels to a pixel of snake or ladder. Past this the squares would be buried, and the longest are cut short. */
const ROOM_PER_LENGTH = 48;
const STUB_PX = 30;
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
  for (const number of numbers) {
    const { x, y } = geometry.cornerOf(number);
    const ground = kindOf(number) ?? (isPlain ? 'plain' : ['light', 'dark'][number % 2]);
    const area = [x, y, square.width, square.height] as const;
    paintSliced(board, `snakes/squares/${ground}`, area, square.width >> 1, square.height >> 1);
  }

  const layer = makeCanvas(width, height);
  paintSprites(layer, figuresOf(geometry));
  Object.assign(board, { shadowColor: 'rgb(56 32 43 / 35%)', shadowOffsetX: 2, shadowOffsetY: 2 });
  board.drawImage(layer.canvas, 0, 0);

  // A pale edge keeps a number legible where a snake runs under it.
  paintSprites(
    layer,
    numbers.flatMap((number) => numbersOn(geometry, number)),
  );
  for (let nudge = 0; nudge < 9; nudge++) {
    const shadow = { shadowOffsetX: (nudge % 3) - 1, shadowOffsetY: Math.floor(nudge / 3) - 1 };
    Object.assign(board, { shadowColor: 'rgb(251 246 234 / 45%)', ...shadow }).drawImage(layer.canvas, 0, 0);
  }
  paintSprites(
    layer,
    numbers.flatMap((number) => labelOn(geometry, number, kindOf(number))),
  );
  Object.assign(board, { shadowColor: 'transparent' }).drawImage(layer.canvas, 0, 0);
  return board.canvas;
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

function figuresOf(geometry: Geometry): Sprite[] {
  let room = (geometry.width * geometry.height) / ROOM_PER_LENGTH;
  const figures = geometry.layout.squares
    .filter((square) => square instanceof Passage)
    .map(({ kind, number, to }) => {
      const [start, end] = [geometry.middleOf(number), geometry.middleOf(to)];
      return { kind, start, end, length: distanceBetween(start, end) };
    })
    .sort((a, b) => a.length - b.length)
    .map((figure) => {
      room -= figure.length;
      return room >= 0 ? figure : { ...figure, end: along(figure.start, figure.end, STUB_PX / figure.length) };
    })
    .reverse();
  const skinOf = (index: number) => SNAKE_SKINS[index % SNAKE_SKINS.length] ?? 'green';
  const snakes = figures.filter(({ kind }) => kind === 'snake');
  return [
    ...figures.flatMap(({ kind, start, end }) => (kind === 'ladder' ? ladderFigure(start, end) : [])),
    ...snakes.flatMap(({ start, end }, index) => snakeFigure(start, end, skinOf(index))),
  ];
}

function lettered(font: string, glyphs: readonly string[], x: number, y: number): Sprite[] {
  let right = x;
  return glyphs.map((glyph) => {
    const sprite = { picture: `snakes/${font}/${glyph}`, x: right, y };
    right += frameOf(sprite.picture).width + 1;
    return sprite;
  });
}

/** Its own at the top left, and at the top right where it leads. */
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
