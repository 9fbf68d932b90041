import type { Size } from '../../app/game/geometry.ts';
import type { Viewport } from '../host/window-state.ts';
import { type Fit, fitView, type Need } from './fit-view.ts';

/** The least that a finger can hit, in CSS pixels. */
export const TARGET_PX = 44;

/** For thumbs, in CSS pixels: under the picture, or on both its sides together. */
export interface DeckRoom {
  readonly below: number;
  readonly beside: number;
}

export interface Wishes {
  /** In art pixels. */
  readonly size: Size;
  readonly isWhole: boolean;
  readonly isForFingers: boolean;
  /**
   * The room for the thumbs' controls. A screen that has none spreads over the window when it is laid out for fingers.
   */
  readonly deck?: DeckRoom;
}

/** Where a screen lies in the window. Lengths are whole art pixels, which keeps it on the grid that it is drawn on. */
export interface ScreenLayout extends Fit, Size {
  readonly left: number;
  readonly top: number;
  /** Null unless it is laid out for fingers. */
  readonly posture: 'upright' | 'sideways' | null;
}

/** The least room for a spread screen: a board with a bar above it and buttons below, or with both beside it. */
const LEAST_SPREAD = { upright: { width: 400, height: 620 }, sideways: { width: 680, height: 400 } };
const LEAST_SIDE_PX = LEAST_SPREAD.sideways.width - LEAST_SPREAD.upright.width;
const MOST_SPREAD = { width: 880, height: 900 };
/** In CSS pixels. With more room than this, the picture comes down towards the thumbs. */
const DEEPEST_DECK_PX = 440;

export function layOut(viewport: Viewport, { size, isWhole, isForFingers, deck }: Wishes): ScreenLayout {
  if (!isForFingers) return centred(fitView(viewport, size, isWhole), size, null);

  const needs: Record<'upright' | 'sideways', Need> = deck
    ? { upright: { ...size, below: deck.below }, sideways: { ...size, beside: deck.beside } }
    : LEAST_SPREAD;
  const largest = (need: Need): number => fitView(viewport, need, false).scale;
  const posture = largest(needs.upright) > largest(needs.sideways) ? 'upright' : 'sideways';
  const fit = fitView(viewport, needs[posture], isWhole);
  if (deck) {
    const layout = centred(fit, size, posture);
    const deepest = (DEEPEST_DECK_PX * viewport.devicePixelRatio) / fit.scale;
    const top = Math.max(Math.floor(fit.room.height - size.height - deepest), 0);
    return posture === 'upright' ? { ...layout, top } : layout;
  }

  const spread = (side: keyof Size): number => Math.min(Math.round(fit.room[side]), MOST_SPREAD[side]);
  return centred(fit, { width: spread('width'), height: spread('height') }, posture);
}

/** The widest that a board could be on such a screen, in art pixels, without making anything smaller. */
export function widestBoard(
  { room, width, scale, posture }: ScreenLayout,
  viewport: Viewport,
  deck?: DeckRoom,
): number {
  if (posture && !deck) return posture === 'sideways' ? width - LEAST_SIDE_PX : width;
  const forThumbs = posture === 'sideways' && deck ? (deck.beside * viewport.devicePixelRatio) / scale : 0;
  return Math.floor(room.width - forThumbs);
}

/** Gives a screen that has not spread over the window another width, at the same scale. */
export function widened(layout: ScreenLayout, width: number, deck?: DeckRoom): ScreenLayout {
  if (layout.posture && !deck) return layout;
  return { ...centred(layout, { width, height: layout.height }, layout.posture), top: layout.top };
}

function centred(fit: Fit, size: Size, posture: ScreenLayout['posture']): ScreenLayout {
  const margin = (side: keyof Size): number => Math.max(Math.floor((fit.room[side] - size[side]) / 2), 0);
  return { ...fit, ...size, left: margin('width'), top: margin('height'), posture };
}
