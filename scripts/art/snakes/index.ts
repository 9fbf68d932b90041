import { type Figure, ladderFigure, snakeFigure } from '../../../app/arcade/snakes/figures.ts';
import { Picture, type Sheet } from '../picture.ts';
import { cropped } from '../roll/frames.ts';
import { inFolder, type Layer } from '../sprites/drawing.ts';
import { word } from '../sprites/logo.ts';
import { logo } from '../tabletop/logo.ts';
import { drawFigures } from './figures.ts';
import { drawPieces } from './pieces.ts';
import { drawSquares } from './squares.ts';

export function draw(): Sheet {
  const sheet = inFolder('snakes', { ...drawFigures(), ...drawPieces(), ...drawSquares() });
  const named = (name: string): Picture => sheet[`snakes/${name}`] as Picture;
  const layers = ({ coats }: Figure): Layer[] =>
    coats.flatMap(({ picture, corners }) => corners.map(({ x, y }): Layer => [sheet[picture] as Picture, x, y]));

  const squares = ['dark', 'light', 'snake', 'light', 'dark', 'light', 'ladder', 'light', 'dark'].flatMap(
    (name, index): Layer[] => {
      const [tile, x, y] = [named(`squares/${name}`), (index % 3) * 27, Math.floor(index / 3) * 27];
      return [0, 1, 2, 3].map((corner) => {
        const [right, low] = [corner % 2, corner >> 1];
        return [
          cropped(tile, right * (tile.width - 14), low * (tile.height - 14), 14, 14),
          x + right * 13,
          y + low * 13,
        ];
      });
    },
  );
  const scene: Layer[] = [
    ...squares,
    ...layers(ladderFigure({ start: { x: 12, y: 74 }, end: { x: 30, y: 7 }, bowPx: 0 }, 'wood')),
    ...layers(snakeFigure({ start: { x: 65, y: 13 }, end: { x: 38, y: 73 }, bowPx: 0 }, 'green')),
    [named('pawn-1'), 14, 27],
    [named('tumble-2'), 54, 53],
  ];
  const ornaments = [
    ...layers(snakeFigure({ start: { x: 20, y: 18 }, end: { x: 30, y: 84 }, bowPx: 0 }, 'green')),
    ...layers(ladderFigure({ start: { x: 272, y: 82 }, end: { x: 282, y: 12 }, bowPx: 0 }, 'wood')),
  ];
  const title = word('SNAKES&', 7, 6).map(([letter, x, y], index): Layer => [letter, x + (index === 6 ? 5 : -3), y]);
  return {
    ...sheet,
    'snakes/logo': logo([...title, ...word('LADDERS', 46, 6)], ornaments, 96),
    'ui/cover-snakes': scene.reduce((cover, layer) => cover.stamp(...layer), new Picture(80, 80)),
  };
}
