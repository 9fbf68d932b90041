import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { medalFor } from '../../app/play/medals.ts';
import { bestOn } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { profile } from '../host/profile.ts';
import { isDirection } from '../input/controls.ts';
import { KeyCap } from '../input/key-cap.tsx';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { goBack, openScreen } from '../shell/navigation.ts';
import { formatSeconds } from '../text/format.ts';
import { rich } from '../text/rich.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import type { LivePractice } from './live-practice.ts';
import { MedalFor, MedalTimes } from './medal.tsx';
import { PlayScreen } from './play-screen.tsx';
import { Strip } from './prompts.tsx';
import { parOf } from './surroundings.ts';

interface PracticeViewProps {
  readonly practice: LivePractice;
  /** What the way out is called. */
  readonly leaveLabel: string;
  readonly next?: MenuItem;
  readonly edit?: MenuItem;
  readonly onPress?: PressHandler;
  /** Shown over the board in place of any prompt. */
  readonly report?: ComponentChildren;
}

export function PracticeView({ practice, leaveLabel, next, edit, onPress, report }: PracticeViewProps): VNode {
  const { play } = practice;
  const { leg, game } = play.recorder;
  const phase = play.phase.value;
  const parTicks = useSignal<number | null>(null);
  useEffect(() => {
    const thinking = new AbortController();
    parTicks.value = null;
    void parOf(leg, thinking.signal).then((ticks) => {
      parTicks.value = ticks;
    });
    return () => thinking.abort();
  }, [leg]);

  const isDown = game.outcome === 'died' || (phase === 'ended' && game.outcome !== 'won');
  const tryAgain = { label: t('practice.try-again'), run: () => practice.tryAgain() };
  const leave = { label: leaveLabel, run: goBack };
  const retryOnKey: PressHandler = (press) => {
    const { action, isRepeat } = press;
    if (onPress?.(press)) return true;
    if (isRepeat || game.outcome === 'won') return false;
    const isReady = isDown && phase === 'ended';
    if (isReady && action === 'back') goBack();
    else if (action === 'give-up' ? game.stage.ticks > 0 : isReady && (isDirection(action) || action === 'confirm')) {
      practice.tryAgain();
    }
    return action === 'give-up' || (isReady && action === 'back');
  };
  const prompt = practice.isRewinding.value ? (
    <Strip play={play}>{t('practice.rewinding')}</Strip>
  ) : (
    isDown && (
      <Strip play={play}>
        {rich('practice.down', { move: <KeyCap action="move" />, rewind: <KeyCap action="rewind" /> })}
      </Strip>
    )
  );

  return (
    <PlayScreen
      play={play}
      tick={() => practice.tick()}
      tries={practice.tries.value}
      mayHelp={async () => {
        practice.acceptHelp();
        return true;
      }}
      onPress={retryOnKey}
      prompt={report || prompt}
      aside={
        <>
          <MedalTimes parTicks={parTicks.value} best={bestOn(profile, leg.level)} />
          {practice.isAssisted.value && <p class="dim">{t('practice.helped')}</p>}
        </>
      }
      pauseItems={[tryAgain, edit, leave]}
    >
      {phase === 'ended' && !isDown && (
        <PracticeResult
          practice={practice}
          parTicks={parTicks.value}
          onPress={onPress}
          items={[next, tryAgain, leave]}
        />
      )}
    </PlayScreen>
  );
}

interface PracticeResultProps {
  readonly practice: LivePractice;
  readonly parTicks: number | null;
  readonly onPress: PressHandler | undefined;
  readonly items: readonly (MenuItem | undefined)[];
}

function PracticeResult({ practice, parTicks, onPress, items }: PracticeResultProps): VNode {
  const { recorder } = practice.play;
  const { ticks } = recorder.game.stage;
  const isAssisted = practice.isAssisted.value;
  const medal = isAssisted ? undefined : medalFor(ticks, parTicks);
  useEffect(() => {
    if (medal) playSound('medal');
  }, [medal]);
  const watch = { label: t('practice.watch'), run: () => openScreen(<WatchScreen replay={recorder.toReplay()} />) };
  return (
    <Dialog
      title={practice.practice.isNewBest ? t('practice.new-best') : t('play.level-complete')}
      class="result"
      onBack={goBack}
      onPress={(press) => onPress?.(press) || press.isRepeat}
    >
      <p class="headline">{formatSeconds(ticks)}</p>
      {isAssisted && <p class="dim">{t('practice.no-medal')}</p>}
      {medal && (
        <p>
          <MedalFor best={{ ticks, parTicks }} /> {t(`medal-won.${medal}`)}
        </p>
      )}
      <MedalTimes parTicks={parTicks} best={bestOn(profile, recorder.leg.level)} />
      <Menu items={items.toSpliced(-1, 0, watch)} />
    </Dialog>
  );
}
