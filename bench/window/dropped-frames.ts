import type { Page } from '@playwright/test';
import { judge, median, type Row, sized } from '../row.ts';

/** How many in a thousand of the screen's next frames the page misses. */
export function droppedFrames(page: Page): Promise<number> {
  return page.evaluate(
    async (frames) => {
      let [lastMs, dropped] = [await new Promise(requestAnimationFrame), 0];
      for (let seen = 0; seen + dropped < frames; seen++) {
        const nowMs = await new Promise(requestAnimationFrame);
        dropped += Math.max(Math.round((nowMs - lastMs) / (1000 / 60)) - 1, 0);
        lastMs = nowMs;
      }
      return (1000 * dropped) / frames;
    },
    sized(1000, 200),
  );
}

export function droppedRow(name: string, pairs: readonly (readonly [number, number])[], mostMore: number): Row {
  return {
    name,
    unit: 'in 1,000',
    value: median(pairs.map(([value]) => value)),
    baseline: median(pairs.map(([, baseline]) => baseline)),
    ratio: null,
    ...judge(median(pairs.map(([value, baseline]) => value - baseline)), { atMost: mostMore }, 'more'),
  };
}
