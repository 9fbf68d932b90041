import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { isBegun } from '../../../app/play/half-done.ts';
import type { Spot } from '../../../app/play/map/pages.ts';
import { usualModeOf } from '../../../app/play/play-mode.ts';
import { marksEarned, marksOffered } from '../../../app/play/puzzle-marks.ts';
import { medalOn } from '../../../app/play/records.ts';
import { isOpen, type LevelStanding } from '../../../app/play/unlocking.ts';
import { t } from '../../../app/text/catalogue.ts';
import { Picture } from '../../assets/picture.tsx';
import { profile } from '../../host/profile.ts';
import { isTap } from '../../input/pointer.ts';
import { MedalPicture } from '../../play/medal.tsx';
import { MarkPicture } from '../../play/puzzle-marks.tsx';
import type { SpotWords } from './spot-words.ts';

interface SpotButtonProps {
  readonly spot: Spot;
  readonly words: SpotWords;
  readonly isPointedAt: boolean;
  readonly isInitial: boolean;
  readonly onPoint: () => void;
  /** Undefined if choosing it does nothing. */
  readonly onChoose: (() => void) | undefined;
}

/** Lies over a spot's picture, for the cursor, the pointer and screen readers. */
export function SpotButton({ spot, words, isPointedAt, isInitial, onPoint, onChoose }: SpotButtonProps): VNode {
  // A finger cannot hover, so its first tap on a spot only shows what is there.
  const wasPointedAt = useRef(false);
  const entry = spot.kind === 'level' ? spot.entry : undefined;
  return (
    <button
      type="button"
      class={`item spot ${entry ? `stop ${entry.standing} ${entry.role}` : spot.kind}`}
      style={{ left: `${spot.centre.x}px`, top: `${spot.centre.y}px` }}
      aria-label={words.label}
      aria-description={words.speech ?? words.detail}
      aria-disabled={!onChoose && !words.speech}
      data-spot={spot.id}
      data-initial={isInitial || undefined}
      data-dwell
      onFocus={onPoint}
      onPointerDown={() => (wasPointedAt.current = isPointedAt)}
      onClick={(event) => (wasPointedAt.current || !isTap(event)) && onChoose?.()}
    >
      {entry && (
        <span class="plate">
          <span class="plate-number">{entry.number}</span>
          <Badges entry={entry} />
        </span>
      )}
    </button>
  );
}

/** The best that he has to show for a level. The bar under the map has all of its marks. */
function Badges({ entry }: { entry: LevelStanding }): VNode | null {
  const { level } = entry;
  if (isOpen(entry) && isBegun(profile, level)) return <Picture name="ui/begun" label={t('map.begun')} />;
  if (usualModeOf(level) !== 'puzzle') return <MedalPicture won={medalOn(profile, level)} />;
  const earned = marksEarned(profile, level);
  const shown = marksOffered(level).filter((mark) => mark !== 'solved' && earned.includes(mark));
  return (
    <>
      {shown.map((mark) => (
        <MarkPicture mark={mark} isEarned />
      ))}
    </>
  );
}
