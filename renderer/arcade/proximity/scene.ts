import { cellAt } from '../../../app/arcade/proximity/hex-grid.ts';
import {
  changesBetween,
  type Move,
  ownerOf,
  type Position,
  positionAfter,
  SIDE_NAMES,
  signed,
} from '../../../app/arcade/proximity/position.ts';
import type { Sprite } from '../../../app/picture/sprite.ts';
import type { SceneSprite } from '../../assets/scene.ts';
import { centredSprite, tableSprites } from '../tabletop/sprites.ts';
import type { TileBeat } from './beats.ts';
import type { Geometry } from './geometry.ts';

const DROP_PX = 16;
const FLIP_LIFT_PX = 6;

export interface Marks {
  readonly cursor?: number;
  readonly last?: Move;
  readonly hint?: Move;
  /** The move that is being pointed at. */
  readonly preview?: Move;
}

export function tileName(tile: number): string {
  return `${SIDE_NAMES[ownerOf(tile)]}-${Math.abs(tile)}`;
}

function on(geometry: Geometry, cell: number, name: string, rise = 0): SceneSprite {
  const { x, y } = geometry.middleOf(cell);
  return centredSprite(`proximity/${geometry.hex.name}/${name}`, x, y - rise);
}

function badge(geometry: Geometry, cell: number, name: string, rise = 0): SceneSprite {
  const { x, y } = geometry.middleOf(cell);
  return centredSprite(`proximity/${name}`, x + geometry.hex.width / 2 - 6, y - geometry.hex.height / 2 + 4 - rise);
}

export function backdropOf(geometry: Geometry, isPlain: boolean): Sprite[] {
  const cells = Array.from({ length: geometry.size.columns * geometry.size.rows }, (_, cell) => cell);
  const coats = isPlain ? ['socket-plain'] : ['slab-edge', 'slab', 'socket'];
  return [...tableSprites(isPlain), ...coats.flatMap((coat) => cells.map((cell) => on(geometry, cell, coat)))];
}

function tilesOf(geometry: Geometry, { cells }: Position, except: readonly number[] = []): SceneSprite[] {
  return cells.flatMap((tile, cell) => (tile === 0 || except.includes(cell) ? [] : on(geometry, cell, tileName(tile))));
}

export function stillSprites(geometry: Geometry, position: Position, marks: Marks): SceneSprite[] {
  const { cursor, last, hint, preview } = marks;
  const cellOf = ([x, y]: Move): number => cellAt(position, [x, y]);
  const sprites = tilesOf(geometry, position);
  if (last) sprites.push(on(geometry, cellOf(last), 'last'));
  if (cursor !== undefined) sprites.push(on(geometry, cursor, 'cursor'));
  if (hint) sprites.push(on(geometry, cellOf(hint), 'hint'));
  if (!preview) return sprites;
  const { taken, raised } = changesBetween(position, positionAfter(position, preview));
  return [
    ...sprites,
    { ...on(geometry, cellOf(preview), tileName(signed(preview[2], position.side))), opacity: 0.7 },
    ...taken.map((cell) => badge(geometry, cell, 'take')),
    ...raised.map((cell) => badge(geometry, cell, 'raise')),
  ];
}

export function movingSprites(geometry: Geometry, { act, cells, position }: TileBeat, progress: number): SceneSprite[] {
  const arc = Math.sin(progress * Math.PI);
  const moving = cells.flatMap((cell): SceneSprite[] => {
    const tile = position.cells[cell] ?? 0;
    const { x, y } = geometry.middleOf(cell);
    const frame = Math.floor(progress * 4) + 1;
    const puff = (name: string, across: number, down: number): SceneSprite[] =>
      progress < 1 ? [centredSprite(`particles/${name}-${frame}`, x + across, y + down)] : [];
    if (act === 'drop') return [on(geometry, cell, tileName(tile), DROP_PX * (1 - progress ** 2))];
    if (act === 'land') return [on(geometry, cell, tileName(tile)), ...puff('dust', 0, geometry.hex.height / 2 - 9)];
    if (act === 'raise') {
      return [on(geometry, cell, tileName(tile), 2 * arc), badge(geometry, cell, 'raise', 6 * progress)];
    }
    const [from, to] = [SIDE_NAMES[ownerOf(-tile)], SIDE_NAMES[ownerOf(tile)]];
    const turning = [`${from}-tilted`, `${from}-edge`, `${to}-edge`, `${to}-tilted`][Math.floor(progress * 5)];
    return [on(geometry, cell, turning ?? tileName(tile), FLIP_LIFT_PX * arc), ...puff('sparkle', 8, -12)];
  });
  return [...tilesOf(geometry, position, cells), ...moving];
}
