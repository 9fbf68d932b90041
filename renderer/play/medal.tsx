import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Leg } from '../../app/game/replay/replay.ts';
import { medalFor, medalTicks } from '../../app/play/medals.ts';
import type { HeldMedal } from '../../app/play/records.ts';
import { type BestTime, MEDALS } from '../../app/profile/documents.ts';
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
export function MedalWon({
  ticks,
  parTicks,
  isAided,
}: {
  ticks: number;
  parTicks: number | null;
  isAided: boolean;
}): VNode | null {
  const medal = medalFor(ticks, parTicks);
  useEffect(() => {
    if (medal) playSound('medal');
  }, [medal]);
  return (
    medal && (
      <p class="news">
        <MedalPicture won={{ medal, isAided }} /> {describeMedal({ medal, isAided })}
      </p>
    )
  );
}

/** One that was won slowed or assisted has the sign that such a high score has. */
export function MedalPicture({ won }: { won: HeldMedal | undefined }): VNode | null {
  if (!won) return null;
  const picture = <Picture name={`ui/medal-${won.medal}`} label={describeMedal(won)} />;
  return won.isAided ? <span class="aided-medal">{picture}%</span> : picture;
}

function describeMedal({ medal, isAided }: HeldMedal): string {
  const name = t(`medal-won.${medal}`);
  return isAided ? t('medal.aided', { name }) : name;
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
