import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Leg } from '../../app/game/replay/replay.ts';
import { medalFor, medalTicks } from '../../app/play/medals.ts';
import { type BestTime, MEDALS, type Medal } from '../../app/profile/documents.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import { formatSeconds } from '../text/format.ts';
import { parOf } from './surroundings.ts';

/** Null until the solver has worked it out. */
export function usePar({ level, seed }: Pick<Leg, 'level' | 'seed'>): number | null {
  const parTicks = useSignal<number | null>(null);
  useEffect(() => {
    const thinking = new AbortController();
    parTicks.value = null;
    void parOf({ level, seed }, thinking.signal).then((ticks) => (parTicks.value = ticks));
    return () => thinking.abort();
  }, [level, seed]);
  return parTicks.value;
}

/** Shows the medal that a clean win in this many ticks earns, if any, and plays its sound. */
export function MedalWon({ ticks, parTicks }: { ticks: number; parTicks: number | null }): VNode | null {
  const medal = medalFor(ticks, parTicks);
  useEffect(() => {
    if (medal) playSound('medal');
  }, [medal]);
  return (
    medal && (
      <p class="news">
        <MedalPicture medal={medal} /> {t(`medal-won.${medal}`)}
      </p>
    )
  );
}

export function MedalPicture({ medal }: { medal: Medal | null }): VNode | null {
  return medal ? <Picture name={`ui/medal-${medal}`} label={t(`medal-won.${medal}`)} /> : null;
}

export function describeBest({ ticks, marks }: BestTime): string {
  const time = formatSeconds(ticks);
  if (marks.includes('assisted')) return t('best.assisted', { time });
  return marks.includes('slowed') ? t('best.slowed', { time }) : time;
}

/** The times to beat. */
export function MedalTimes({ parTicks, best }: { parTicks: number | null; best: BestTime | undefined }): VNode {
  return (
    <dl class="pairs">
      {best && (
        <div>
          <dt>{t('best.yours')}</dt>
          <dd>{describeBest(best)}</dd>
        </div>
      )}
      <div>
        <dt>{t('best.par')}</dt>
        <dd>{parTicks === null ? '-' : formatSeconds(parTicks)}</dd>
      </div>
      {MEDALS.map((medal) => (
        <div>
          <dt>
            <Picture name={`ui/medal-${medal}`} /> {t(`medal.${medal}`)}
          </dt>
          <dd>{parTicks === null ? '-' : formatSeconds(medalTicks(medal, parTicks))}</dd>
        </div>
      ))}
    </dl>
  );
}
