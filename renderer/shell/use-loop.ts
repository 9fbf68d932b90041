import { useLayoutEffect, useRef } from 'preact/hooks';
import { FixedStep } from './fixed-step.ts';

export interface Loop {
  /** While false nothing runs at all, and the last picture stays. */
  readonly isRunning: boolean;
  /** 1 is real time. */
  readonly speed?: number;
  tick(): void;
  /** `progress` runs from 0 at the tick before the last to 1 at the last. */
  draw(progress: number): void;
}

/** Runs a game at a fixed step for as long as the component is shown. */
export function useLoop(loop: Loop): void {
  const latest = useRef(loop);
  latest.current = loop;

  useLayoutEffect(() => {
    if (!loop.isRunning) loop.draw(1);
  });

  useLayoutEffect(() => {
    if (!loop.isRunning) return undefined;
    // A screen that opens during a frame is shown before the next one.
    loop.draw(1);
    const step = new FixedStep();
    let request = requestAnimationFrame(function frame(nowMs) {
      request = requestAnimationFrame(frame);
      for (let due = step.advance(nowMs, latest.current.speed); due > 0; due--) latest.current.tick();
      latest.current.draw(step.progress);
    });
    return () => cancelAnimationFrame(request);
  }, [loop.isRunning]);
}
