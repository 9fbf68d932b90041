import type { VNode } from 'preact';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import type { Level } from '../../app/game/level.ts';
import { bestOn, medalOn } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { Hud } from '../board/hud.tsx';
import { profile, stored } from '../host/profile.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem, type MenuItems } from '../shell/menu.tsx';
import { goBack, openScreen } from '../shell/navigation.ts';
import { formatSeconds } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { RivalVerdict } from './challenge.tsx';
import type { LivePractice } from './live-practice.ts';
import { MedalPicture, MedalTimes, MedalWon, usePar } from './medal.tsx';
import { NewsOfWin } from './news.tsx';

interface TrialProps {
  readonly practice: LivePractice;
}

/** A puzzle's time trial has no score. Its bar shows the clock, and the time and medal to beat. */
export function TrialBar({
  practice: {
    play,
    tries,
    practice: { rival },
  },
}: TrialProps): VNode {
  const { level } = play.recorder.leg;
  const best = bestOn(profile, level);
  const toBeat = rival ? (
    formatSeconds(rival.ticks)
  ) : (
    <>
      {best ? formatSeconds(best.ticks) : '-'} <MedalPicture won={medalOn(profile, level)} />
    </>
  );
  const hasClock = level.rules || rival || stored.settings.value.showsClock;
  return (
    <Hud
      hud={play.gui.hud}
      tries={tries.value}
      best={level.rules && toBeat}
      clock={hasClock ? () => play.recorder.ticks : undefined}
    />
  );
}

function useTrialPar({ play, seed }: LivePractice): number | null {
  return usePar({ level: play.recorder.leg.level, seed: seed.value });
}

export function TrialTimes({ practice }: TrialProps): VNode {
  return (
    <>
      <MedalTimes parTicks={useTrialPar(practice)} best={bestOn(profile, practice.play.recorder.leg.level)} />
      {practice.isHelped.value && <p class="dim">{t('practice.helped')}</p>}
    </>
  );
}

export function watchBestItem(level: Level): MenuItem | undefined {
  const best = bestOn(profile, level);
  const run = (): void => {
    const replay = storedReplay(best?.replay);
    if (replay) openScreen(<WatchScreen replay={replay} isScored={!level.rules} />);
  };
  return best && { label: t('map.watch-best'), run };
}

export function TrialResult({ practice, items }: TrialProps & { readonly items: MenuItems }): VNode {
  const [{ recorder }, win] = [practice.play, practice.play.win.value];
  const { ticks } = recorder.game.stage;
  const { news, rival } = practice.practice;
  const [isHelped, parTicks] = [practice.isHelped.value, useTrialPar(practice)];
  return (
    <Dialog
      title={news.isNewBest ? t('practice.new-best') : t('play.level-complete')}
      class="result"
      onBack={goBack}
      onPress={({ isRepeat }) => isRepeat}
    >
      {recorder.leg.subtitle && <p class="dim">{recorder.leg.subtitle}</p>}
      <p class="headline">{formatSeconds(ticks)}</p>
      {rival && <RivalVerdict rival={rival} own={ticks} />}
      {isHelped && <p class="dim">{t('practice.no-medal')}</p>}
      {win?.gems ? (
        <p class="good news">
          <Picture name="gem" /> {t('practice.gems', { count: win.gems })}
        </p>
      ) : null}
      {!isHelped && <MedalWon ticks={ticks} parTicks={parTicks} isAided={news.isAided} />}
      <NewsOfWin news={news} />
      <MedalTimes parTicks={parTicks} best={bestOn(profile, recorder.leg.level)} />
      <Menu items={items} />
    </Dialog>
  );
}
