import type { VNode } from 'preact';
import { medalTicks } from '../../app/play/medals.ts';
import { type BestTime, MEDALS, type Medal } from '../../app/profile/documents.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { formatSeconds } from '../text/format.ts';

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
