import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { SEED_COUNT } from '../../app/game/rules.ts';
import { bestOn } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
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
import { MedalTimes, MedalWon, usePar } from './medal.tsx';
import { NewsOfWin } from './news.tsx';
import { PlayScreen } from './play-screen.tsx';
import { Strip } from './prompts.tsx';

interface PracticeViewProps {
  readonly practice: LivePractice;
  /** What the way out is called. */
  readonly leaveLabel: string;
  readonly next?: MenuItem;
  /** For the pause menu. */
  readonly more?: readonly (MenuItem | undefined)[];
  /** Shown over the board in place of any prompt. */
  readonly report?: ComponentChildren;
}

export function PracticeView({ practice, leaveLabel, next, more = [], report }: PracticeViewProps): VNode {
  const { play } = practice;
  const { leg, game } = play.recorder;
  const phase = play.phase.value;
  const parTicks = usePar({ level: leg.level, seed: practice.seed.value });
  useEffect(() => () => practice.practice.timePlayed.save(), [practice]);

  const isDown = game.outcome === 'died' || (phase === 'ended' && game.outcome !== 'won');
  const again = (seed?: number): void => {
    practice.tryAgain(seed);
    play.resume();
  };
  const tryAgain = { label: t('practice.try-again'), run: () => again() };
  const leave = { label: leaveLabel, run: goBack };
  const undo = game.stage.ticks > 0 && !play.win.value && { label: t('common.undo'), run: () => practice.undo() };
  const nextSeed = (practice.seed.value % SEED_COUNT) + 1;
  const otherSeed = game.stage.hasChance && {
    label: t('practice.seed', { seed: practice.seed.value, count: SEED_COUNT }),
    run: () => practice.tryAgain(nextSeed),
  };
  const onOwnKeys: PressHandler = ({ action, isRepeat }) => {
    if (game.outcome === 'won') return false;
    if (action === 'step') practice.stepOnce();
    if (action === 'confirm') practice.isStepping.value = false;
    if (practice.isStepping.value && isDirection(action) && !isDown) return true;
    // A key that is still down from before an undo must not make the same change again.
    if (isRepeat) return action !== undefined && play.phase.value === 'held';
    const isReady = isDown && phase === 'ended';
    if (action === 'undo') practice.undo();
    else if (isReady && action === 'back') goBack();
    else if (action === 'give-up' || action === 'restart' || (isReady && (isDirection(action) || action === 'confirm')))
      again();
    return action === 'give-up' || (isReady && action === 'back');
  };
  const keys = Object.fromEntries(
    (['move', 'rewind', 'undo', 'step', 'confirm'] as const).map((action) => [action, <KeyCap action={action} />]),
  );
  const prompt = (): ComponentChildren => {
    if (practice.isRewinding.value) return t('practice.rewinding');
    if (isDown) return rich('practice.down', keys);
    const isStepping = practice.isStepping.value && phase === 'held' && !play.help.hint.value;
    return isStepping && rich('practice.stepping', { ...keys, tick: <Ticks practice={practice} /> });
  };
  const words = prompt();

  return (
    <PlayScreen
      play={play}
      tick={() => practice.tick()}
      tries={practice.tries.value}
      terms={practice.terms}
      onPress={onOwnKeys}
      prompt={words && <Strip>{words}</Strip>}
      overBoard={report}
      aside={
        <>
          <MedalTimes parTicks={parTicks} best={bestOn(profile, leg.level)} />
          {practice.isHelped.value && <p class="dim">{t('practice.helped')}</p>}
        </>
      }
      pauseItems={[undo, tryAgain, otherSeed, ...more, leave]}
    >
      {phase === 'ended' && !isDown && (
        <PracticeResult practice={practice} parTicks={parTicks} items={[next, tryAgain, leave]} />
      )}
    </PlayScreen>
  );
}

function Ticks({ practice }: Pick<PracticeViewProps, 'practice'>): VNode {
  return <span data-ticks>{practice.play.gui.hud.ticks}</span>;
}

interface PracticeResultProps {
  readonly practice: LivePractice;
  readonly parTicks: number | null;
  readonly items: readonly (MenuItem | undefined)[];
}

function PracticeResult({ practice, parTicks, items }: PracticeResultProps): VNode {
  const [{ recorder }, win] = [practice.play, practice.play.win.value];
  const { ticks } = recorder.game.stage;
  const isHelped = practice.isHelped.value;
  const watch = { label: t('practice.watch'), run: () => openScreen(<WatchScreen replay={recorder.toReplay()} />) };
  return (
    <Dialog
      title={practice.practice.news.isNewBest ? t('practice.new-best') : t('play.level-complete')}
      class="result"
      onBack={goBack}
      onPress={({ isRepeat }) => isRepeat}
    >
      {recorder.leg.place && <p class="dim">{recorder.leg.place}</p>}
      <p class="headline">{formatSeconds(ticks)}</p>
      {isHelped && <p class="dim">{t('practice.no-medal')}</p>}
      {win?.gems ? (
        <p class="good news">
          <Picture name="gem" /> {t('practice.gems', { count: win.gems })}
        </p>
      ) : null}
      {!isHelped && <MedalWon ticks={ticks} parTicks={parTicks} />}
      <NewsOfWin news={practice.practice.news} />
      <MedalTimes parTicks={parTicks} best={bestOn(profile, recorder.leg.level)} />
      <Menu items={items.toSpliced(-1, 0, watch)} />
    </Dialog>
  );
}
