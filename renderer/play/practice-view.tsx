import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { SEED_COUNT } from '../../app/game/rules.ts';
import { bestOn } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { profile } from '../host/profile.ts';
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
import { type Intent, intentOf } from './practice-input.ts';
import { Strip } from './prompts.tsx';

interface PracticeViewProps {
  readonly practice: LivePractice;
  /** The label of the menu item that leaves the level. */
  readonly leaveLabel: string;
  readonly next?: MenuItem;
  /** Extra items for the pause menu. */
  readonly more?: readonly (MenuItem | undefined)[];
  /** Shown over the board in place of any prompt. */
  readonly report?: ComponentChildren;
}

export function PracticeView({ practice, leaveLabel, next, more = [], report }: PracticeViewProps): VNode {
  const { play } = practice;
  const { leg, game } = play.recorder;
  const parTicks = usePar({ level: leg.level, seed: practice.seed.value });
  useEffect(() => () => practice.practice.timePlayed.save(), [practice]);

  const { mode } = practice;
  const restart = (): void => {
    practice.tryAgain();
    play.resume();
  };
  const tryAgain = { label: t('practice.try-again'), run: restart };
  const leave = { label: leaveLabel, run: goBack };
  const undo = game.stage.ticks > 0 && !play.win.value && { label: t('common.undo'), run: () => practice.undo() };
  const nextSeed = (practice.seed.value % SEED_COUNT) + 1;
  const otherSeed = game.stage.hasChance && {
    label: t('practice.seed', { seed: practice.seed.value, count: SEED_COUNT }),
    run: () => practice.tryAgain(nextSeed),
  };
  const actions: Partial<Record<Intent, () => void>> = {
    undo: () => practice.undo(),
    restart,
    'restart-and-go': () => {
      restart();
      play.go();
    },
    step: () => practice.stepOnce(),
    'stop-stepping': () => practice.stopStepping(),
    leave: goBack,
  };
  const onPress: PressHandler = (press) => {
    const intent = intentOf(practice.mode, press);
    actions[intent]?.();
    return intent !== 'pass';
  };
  const keys = Object.fromEntries(
    (['move', 'rewind', 'undo', 'step', 'confirm'] as const).map((action) => [action, <KeyCap action={action} />]),
  );
  const prompt = (): ComponentChildren => {
    if (practice.isRewinding.value) return t('practice.rewinding');
    if (mode === 'dying' || mode === 'lost') return rich('practice.down', keys);
    const isStepping = mode === 'stepping' && !play.help.hint.value;
    return isStepping && rich('practice.stepping', { ...keys, tick: <Ticks practice={practice} /> });
  };
  const words = prompt();

  return (
    <PlayScreen
      play={play}
      tick={() => practice.tick()}
      tries={practice.tries.value}
      terms={practice.terms}
      onPress={onPress}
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
      {play.phase.value === 'ended' && mode === 'won' && (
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
      {recorder.leg.subtitle && <p class="dim">{recorder.leg.subtitle}</p>}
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
