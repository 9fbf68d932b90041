import type { VNode } from 'preact';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import type { HighScore, Mark } from '../../app/profile/documents.ts';
import { TABLE_SIZE } from '../../app/profile/high-scores.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { formatScore } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { tableOf } from './high-score-window.ts';

const MARKS: Readonly<Record<Mark, readonly [sign: string, meaning: string]>> = {
  edited: ['*', 'on edited levels'],
  slowed: ['%', 'at a slower speed'],
};

interface HighScoresScreenProps {
  readonly tableId: string;
  /** The row that has just been signed. */
  readonly newRank?: number;
  readonly title?: string;
  /** What the last column counts. */
  readonly unit?: string;
}

export function HighScoresScreen({
  tableId,
  newRank,
  title = 'High scores',
  unit = 'Level',
}: HighScoresScreenProps): VNode {
  useMusic('title');
  const table = tableOf(tableId);
  const marks = new Set(table.flatMap((entry) => entry.marks));
  return (
    <Page title={title} levelNumber={21} class="scores">
      <Picture name="ui/trophy" />
      <div class="score-row dim" aria-hidden="true">
        <span />
        <span>Name</span>
        <span>Score</span>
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
        <p class="dim">{MARKS[mark].join(' ')}</p>
      ))}
      {table.length === 0 && <p class="dim">No scores yet. The first one is yours!</p>}
      {table.some(({ replay }) => replay) && (
        <p class="dim">
          <KeyCap action="confirm" /> watches a run.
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
      <span>{entry?.victory ? 'WON' : (entry?.level ?? '-')}</span>
      <span>{entry?.marks.map((mark) => MARKS[mark][0])}</span>
    </>
  );
  if (!entry?.replay) return <div class={entry ? 'score-row' : 'score-row empty'}>{cells}</div>;
  const watch = (): void => {
    const replay = storedReplay(entry.replay);
    if (replay) openScreen(<WatchScreen replay={replay} />);
    else tell('The recording of this run is damaged, and cannot be shown.');
  };
  return (
    <button type="button" class="item score-row" data-initial={isInitial || undefined} onClick={watch}>
      {cells}
    </button>
  );
}
