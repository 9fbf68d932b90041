import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../app/text/catalogue.ts';
import { showsFrameRate } from '../host/window-state.ts';

const SAMPLE_MS = 500;

export function FrameRate(): VNode | null {
  return showsFrameRate.value ? <Counter /> : null;
}

function Counter(): VNode {
  const rate = useSignal('…');
  useEffect(() => {
    let [frames, sinceMs] = [0, performance.now()];
    let request = requestAnimationFrame(function count(nowMs) {
      request = requestAnimationFrame(count);
      frames++;
      if (nowMs - sinceMs < SAMPLE_MS) return;
      rate.value = ((frames * 1000) / (nowMs - sinceMs)).toFixed(0);
      [frames, sinceMs] = [0, nowMs];
    });
    return () => cancelAnimationFrame(request);
  }, []);
  return <span class="frame-rate">{t('common.frame-rate', { rate: rate.value })}</span>;
}
