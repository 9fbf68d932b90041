import { signal } from '@preact/signals';
import type { Size } from '../../app/game/geometry.ts';

export interface Viewport extends Size {
  readonly devicePixelRatio: number;
}

// Unlike innerWidth, these keep their fractions at display scales such as 125%.
// Pinching shrinks the visual viewport, and must not shrink the game to match.
const measure = (): Viewport => ({
  width: visualViewport ? visualViewport.width * visualViewport.scale : innerWidth,
  height: visualViewport ? visualViewport.height * visualViewport.scale : innerHeight,
  devicePixelRatio,
});

export const viewport = signal(measure());
addEventListener('resize', () => {
  viewport.value = measure();
});

export const hasFocus = signal(true);
for (const type of ['focus', 'blur']) {
  addEventListener(type, () => {
    hasFocus.value = type === 'focus';
  });
}

/** F3 switches it, in every game. */
export const showsFrameRate = signal(false);

/** The host says when this changes. */
export const isFullscreen = signal(false);
