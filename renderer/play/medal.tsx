import type { VNode } from 'preact';
import type { BestTime } from '../../app/profile/documents.ts';
import { MEDALS, medalFor, medalTicks } from '../../app/profile/medals.ts';
import { Picture } from '../assets/picture.tsx';
import { capitalised, formatSeconds } from '../text/format.ts';

export function MedalFor({ best }: { best: Pick<BestTime, 'ticks' | 'parTicks'> | undefined }): VNode | null {
  const medal = best && medalFor(best.ticks, best.parTicks);
  return medal ? <Picture name={`ui/medal-${medal}`} label={`${medal} medal`} /> : null;
}

export function describeBest({ ticks, marks }: BestTime): string {
  return `${formatSeconds(ticks)}${marks.includes('slowed') ? ' (slowed)' : ''}`;
}

/** The times to beat. */
export function MedalTimes({ parTicks, best }: { parTicks: number | null; best: BestTime | undefined }): VNode {
  return (
    <dl class="pairs">
      {best && (
        <div>
          <dt>Your best</dt>
          <dd>{describeBest(best)}</dd>
        </div>
      )}
      <div>
        <dt>Par</dt>
        <dd>{parTicks === null ? '-' : formatSeconds(parTicks)}</dd>
      </div>
      {MEDALS.map((medal) => (
        <div>
          <dt>
            <Picture name={`ui/medal-${medal}`} /> {capitalised(medal)}
          </dt>
          <dd>{parTicks === null ? '-' : formatSeconds(medalTicks(medal, parTicks))}</dd>
        </div>
      ))}
    </dl>
  );
}
