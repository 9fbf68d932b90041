import type { ComponentChildren, VNode } from 'preact';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import type { HighScore, ResultMark } from '../../app/profile/documents.ts';
import { TABLE_SIZE } from '../../app/profile/high-scores.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { hands } from '../input/hands.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { formatScore } from '../text/format.ts';
import { rich } from '../text/rich.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { tableOf } from './high-score-window.ts';

const MARKS: Readonly<Record<ResultMark, readonly [sign: string, meaning: TextId]>> = {
  edited: ['*', 'scores.edited'],
  slowed: ['%', 'scores.slowed'],
  assisted: ['+', 'scores.assisted'],
};

interface HighScoresScreenProps {
  readonly tableId: string;
  /** The row that has just been signed. */
  readonly newRank?: number;
  readonly title?: string;
  /** What the last column counts. */
  readonly unit?: string;
  /** Shown above the table. */
  readonly children?: ComponentChildren;
}

export function HighScoresScreen({
  tableId,
  newRank,
  title = t('title.high-scores'),
  unit = t('hud.level'),
  children,
}: HighScoresScreenProps): VNode {
  useMusic('title');
  const table = tableOf(tableId);
  const marks = new Set(table.flatMap((entry) => entry.marks));
  return (
    <Page title={title} world="castle" class="scores">
      <Picture name="ui/trophy" />
      {children}
      <div class="score-row dim" aria-hidden="true">
        <span />
        <span>{t('scores.name')}</span>
        <span>{t('hud.score')}</span>
        <span>{unit}</span>
      </div>
      <ol>
        {Array.from({ length: TABLE_SIZE }, (_, rank) => (
          <li class={rank === newRank ? 'is-new' : ''}>
            <ScoreRow rank={rank} entry={table[rank]} isInitial={rank === newRank} />
          </li>
        ))}
      </ol>
      {[...marks].map((mark) => (
        <p class="dim">{t(MARKS[mark][1], { sign: MARKS[mark][0] })}</p>
      ))}
      {table.length === 0 && <p class="dim">{t('scores.empty')}</p>}
      {table.some(({ replay }) => replay) && (
        <p class="dim">
          {hands.value === 'touch'
            ? t('scores.watch-touch')
            : rich('scores.watch', { key: <KeyCap action="confirm" /> })}
        </p>
      )}
    </Page>
  );
}

function ScoreRow({ rank, entry, isInitial }: { rank: number; entry?: HighScore; isInitial: boolean }): VNode {
  const cells = (
    <>
      <span>{rank + 1}. </span>
      <span>{entry?.initials ?? '---'} </span>
      <span>{entry ? formatScore(entry.score) : '------'} </span>
      <span>{entry?.victory ? t('scores.won') : (entry?.level ?? '-')}</span>
      <span>{entry?.marks.map((mark) => MARKS[mark][0])}</span>
    </>
  );
  if (!entry?.replay) return <div class={entry ? 'score-row' : 'score-row empty'}>{cells}</div>;
  const watch = (): void => {
    const replay = storedReplay(entry.replay);
    if (replay) openScreen(<WatchScreen replay={replay} />);
    else tell(t('scores.damaged'));
  };
  return (
    <button type="button" class="item score-row" data-initial={isInitial || undefined} onClick={watch}>
      {cells}
    </button>
  );
}
