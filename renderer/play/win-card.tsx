import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { headlineOf } from '../../app/play/idea-moments.ts';
import { marksEarned, marksOffered, type PuzzleMark } from '../../app/play/puzzle-marks.ts';
import { t } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { profile } from '../host/profile.ts';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItems } from '../shell/menu.tsx';
import { goBack } from '../shell/navigation.ts';
import { rich } from '../text/rich.ts';
import { RivalVerdict } from './challenge.tsx';
import { IdeaNames } from './idea-list.tsx';
import type { LivePractice } from './live-practice.ts';
import { NewsOfWin } from './news.tsx';
import { describeChanges, MarkPicture, useParChanges } from './puzzle-marks.tsx';

interface WinCardProps {
  readonly practice: LivePractice;
  /** Undo and restart work here as they do in play. */
  readonly onPress: PressHandler;
  readonly items: MenuItems;
}

/** What a solved puzzle has earned. It stands beside the board, so that he can look at what he has done. */
export function WinCard({ practice, onPress, items }: WinCardProps): VNode {
  const { leg, game } = practice.play.recorder;
  const [count, parChanges] = [practice.changeCount.value, useParChanges(leg.level)];
  const { news, rival } = practice.practice;
  const { needs } = leg.level;
  // Most wins use the same few old ideas, so a room that says what it was made for names only those.
  const known = news.ideas.filter((id) => !news.newIdeas.includes(id) && (!needs?.length || needs.includes(id)));
  const { gemsHeld, gems } = game.stage;
  const inThisWin: Record<PuzzleMark, boolean> = {
    solved: true,
    gem: gemsHeld === gems.length,
    fewest: parChanges !== null && count <= parChanges,
  };
  const held = marksEarned(profile, leg.level);
  const isEarned = (mark: PuzzleMark): boolean => inThisWin[mark] || held.includes(mark);
  const words: Record<PuzzleMark, string> = {
    solved: t(news.isFirstWin ? 'trial.opened' : 'mark.solved'),
    gem: t(isEarned('gem') ? 'practice.gems' : 'mark.gem-left', { count: gems.length }),
    fewest: describeChanges(count, parChanges),
  };
  const isPerfect = marksOffered(leg.level).every(isEarned);
  useEffect(() => {
    if (isPerfect) playSound('medal');
  }, [isPerfect]);
  return (
    <Dialog title={t('play.solved')} class="win-card" isDocked onBack={goBack} onPress={onPress}>
      <ul class="mark-list">
        {marksOffered(leg.level).map((mark, index) => (
          <li class={isEarned(mark) ? `earned is-${mark}` : `dim is-${mark}`} style={{ '--turn': index }}>
            <MarkPicture mark={mark} isEarned={isEarned(mark)} /> <span>{words[mark]}</span>
          </li>
        ))}
      </ul>
      <div class="win-news">
        {rival && <RivalVerdict rival={rival} own={count} />}
        <NewsOfWin news={news} needs={needs} />
        {known.length > 0 && (
          <p class="dim">{rich('ideas.used', { count: known.length, names: <IdeaNames {...headlineOf(known)} /> })}</p>
        )}
      </div>
      <Menu items={items} />
    </Dialog>
  );
}
