import { along, alongCurve, alongSnake } from '../../../app/arcade/snakes/figures.ts';
import type { Pawn } from '../../../app/arcade/snakes/position.ts';
import type { Route } from '../../../app/arcade/snakes/routes.ts';
import type { Point } from '../../../app/game/geometry.ts';
import type { Sprite } from '../../../app/picture/sprite.ts';
import { centredSprite } from '../tabletop/sprites.ts';
import type { TurnMoment } from './beats.ts';
import type { Geometry } from './geometry.ts';

const PAWN_GAP_PX = 13;
const CORNER_PX = 9;
const STEP_ON_SHARE = 0.15;
const LIFT_PX = { walk: 9, scatter: 40, ladder: 0, snake: 0 } as const;

const eased = (progress: number): number => progress * progress * (3 - 2 * progress);

/** What the camera follows. */
export function focusOf(geometry: Geometry, { from, to }: TurnMoment, progress: number): Point {
  return along(geometry.middleOf(from), geometry.middleOf(to), eased(progress));
}

/** Pawns that share a square stand side by side. */
function standOf(geometry: Geometry, pawns: readonly Pawn[], seat: number, square: number): Point {
  const company = pawns.flatMap((pawn, each) => (pawn.square === square || each === seat ? each : []));
  const gap = Math.min(PAWN_GAP_PX, (geometry.square.width - PAWN_GAP_PX) / (company.length - 1));
  const { x, y } = geometry.middleOf(square);
  return { x: x + Math.round((company.indexOf(seat) - (company.length - 1) / 2) * gap), y: y + 3 };
}

/** The pawn steps from where it stood onto the snake or ladder, follows it, and steps off. */
function alongRoute({ passage, curve }: Route, start: Point, end: Point, share: number): Point {
  const onIt = (passage.kind === 'snake' ? alongSnake : alongCurve)(curve, share);
  return along(along(start, end, share), onIt, Math.min(Math.min(share, 1 - share) / STEP_ON_SHARE, 1));
}

function pawnPoint(geometry: Geometry, moment: TurnMoment, seat: number, progress: number): Point {
  const { pawns, travel, from } = moment;
  const end = standOf(geometry, pawns, seat, pawns[seat]?.square ?? from);
  if (seat !== moment.seat || !travel) return end;
  const start = standOf(geometry, pawns, seat, from);
  const share = eased(progress);
  const route = geometry.routes.find(({ passage }) => passage.kind === travel && passage.number === from);
  const { x, y } = route ? alongRoute(route, start, end, share) : along(start, end, share);
  const rungs = travel === 'ladder' ? 2 * Math.abs(Math.sin(progress * 7 * Math.PI)) : 0;
  return { x, y: y - rungs - LIFT_PX[travel] * Math.sin(progress * Math.PI) };
}

function brackets(geometry: Geometry, square: number, kind: string): Sprite[] {
  const { x, y } = geometry.cornerOf(square);
  const { width, height } = geometry.square;
  return [false, true].flatMap((mirrored) => {
    const left = mirrored ? x + width - CORNER_PX + 2 : x - 2;
    return [
      { picture: `snakes/${kind}-top`, x: left, y: y - 2, mirrored },
      { picture: `snakes/${kind}-bottom`, x: left, y: y + height - CORNER_PX + 2, mirrored },
    ];
  });
}

/** In the board picture's own pixels. `prospects` are the squares that a roll of 1, 2 and so on would reach. */
export function spritesOf(
  geometry: Geometry,
  moment: TurnMoment,
  progress: number,
  prospects: readonly number[],
): Sprite[] {
  const { pawns, seat: active, sparkles } = moment;
  // The active pawn comes last, and so stands in front.
  const seats = [...pawns.keys()].filter((seat) => seat !== active).concat(active);
  const { x, y } = pawnPoint(geometry, moment, active, progress);
  const frame = (Math.floor(progress * 8) % 4) + 1;
  const glints = sparkles && progress < 1 ? [-1, 1] : [];
  return [
    ...seats.flatMap((seat) => brackets(geometry, pawns[seat]?.square ?? 1, seat === active ? 'mover' : 'occupied')),
    ...prospects.flatMap((square, index) => {
      const middle = geometry.middleOf(square);
      return prospects.indexOf(square) === index ? centredSprite(`snakes/die-${index + 1}`, middle.x, middle.y) : [];
    }),
    ...seats.map((seat) => {
      const point = pawnPoint(geometry, moment, seat, progress);
      return centredSprite(`snakes/pawn-${seat + 1}`, point.x, point.y);
    }),
    ...(moment.opening ? [] : [centredSprite('snakes/pointer', x, y - 14)]),
    ...glints.map((side) => centredSprite(`particles/sparkle-${frame}`, x + side * 11, y - 4 - side * 5)),
  ];
}
