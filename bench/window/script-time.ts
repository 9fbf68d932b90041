import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';

interface TraceEvent {
  readonly name: string;
  readonly tid: number;
  readonly ts: number;
  readonly dur?: number;
  /** The part of `dur` in which the thread really ran. */
  readonly tdur?: number;
}

const FRAME = 'FireAnimationFrame';
const SCRIPT = [FRAME, 'TimerFire', 'EventDispatch', 'FunctionCall', 'RunMicrotasks'];

/** From Chromium's trace: all script that the page ran from one frame's start to the next, in milliseconds. */
export async function scriptTimesMs(page: Page, durationMs: number): Promise<number[]> {
  const session = await page.context().newCDPSession(page);
  const events: TraceEvent[] = [];
  session.on('Tracing.dataCollected', ({ value }) => events.push(...(value as unknown as TraceEvent[])));
  await session.send('Tracing.start', { traceConfig: { includedCategories: ['devtools.timeline', 'v8.execute'] } });
  await sleep(durationMs);
  const complete = new Promise((resolve) => session.once('Tracing.tracingComplete', resolve));
  await session.send('Tracing.end');
  await complete;

  const thread = events.find(({ name }) => name === FRAME)?.tid;
  const script = events.filter(({ name, tid }) => tid === thread && SCRIPT.includes(name));
  const frames: number[] = [];
  let coveredUntil = 0;
  for (const { name, ts, dur = 0, tdur = dur } of script.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0))) {
    if (ts < coveredUntil) continue;
    coveredUntil = ts + dur;
    frames.push(tdur / 1000 + (name === FRAME ? 0 : (frames.pop() ?? 0)));
  }
  return frames;
}
