import { signal } from '@preact/signals';
import type { Size } from '../../app/game/geometry.ts';

export interface Viewport extends Size {
  readonly devicePixelRatio: number;
}

// Unlike innerWidth, these keep their fractions at display scales such as 125%.
const measure = (): Viewport => ({
  width: visualViewport?.width ?? innerWidth,
  height: visualViewport?.height ?? innerHeight,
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
