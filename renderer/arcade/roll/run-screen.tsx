import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import { t } from '../../../app/text/catalogue.ts';
import { Board } from '../../assets/board.tsx';
import { useMusic } from '../../audio/music.ts';
import { playSound } from '../../audio/sounds.ts';
import { gameSpeed } from '../../host/preferences.ts';
import { isDirection } from '../../input/controls.ts';
import { hands } from '../../input/hands.ts';
import { KeyCap } from '../../input/key-cap.tsx';
import { labelOfCode } from '../../input/key-labels.ts';
import type { PressHandler } from '../../input/presses.ts';
import { PauseDialog } from '../../settings/pause-dialog.tsx';
import type { DeckPlan } from '../../shell/deck.tsx';
import { goBack } from '../../shell/navigation.ts';
import { useInterruptions } from '../../shell/pause.ts';
import { Screen } from '../../shell/screen.tsx';
import { useLoop } from '../../shell/use-loop.ts';
import { rich } from '../../text/rich.ts';
import { GameOver, isRestart } from './game-over.tsx';
import { SCREEN_SIZE } from './layout.ts';
import { drawCourseSeed } from './records.ts';
import { RollHelp } from './roll-help.tsx';
import { RollHud } from './roll-hud.tsx';
import { Run } from './run.ts';

const STEP_CODE = 'KeyN';

const DECK: DeckPlan = {
  room: { below: 180, beside: 240 },
  steering: 'rocker',
  near: [['up', 'touch.jump']],
  far: [['pause', 'controls.pause']],
};
const STEPPING_DECK: DeckPlan = { ...DECK, far: [['step', 'controls.step'], ...DECK.far] };

/** The run is in the props, so that it survives a visit to the settings or the high scores. */
export function RunScreen({ current }: { current: Signal<Run> }): VNode {
  const run = current.value;
  const phase = run.phase.value;
  const isRunning = phase === 'rolling' || phase === 'falling';

  useMusic('roll', phase !== 'paused' && phase !== 'stepping');
  useInterruptions(() => phase === 'rolling' && run.pause());
  useLoop({ isRunning, speed: gameSpeed.value, tick: () => run.tick(), draw: (progress) => run.view.draw(progress) });

  const start = (seed: number): void => {
    run.end();
    current.value = new Run(seed);
    current.value.roll();
  };
  const leave = (): void => {
    run.end();
    goBack();
  };
  const stepOnKey: PressHandler = ({ code, action }) => {
    // A gamepad has no N, and a player may have bound N to something else.
    const isStep = code ? code === STEP_CODE && !action : action === 'hint' || action === 'step';
    if (isStep) run.step();
    return isStep;
  };
  const onPress: PressHandler = (press) => {
    const { action, isRepeat } = press;
    if (phase === 'stepping' && stepOnKey(press)) return true;
    if (isRepeat) return action !== undefined;
    if (phase === 'ready') {
      if (action === 'back') return false;
      if (action === 'confirm' || isDirection(action)) run.roll();
    } else if (action === 'give-up' || (run.isOver && isRestart(press))) {
      start(run.seed);
    } else if (action === 'pause' && phase === 'stepping') {
      playSound('resume');
      run.roll();
    } else if ((action === 'pause' || action === 'back') && !run.isOver) {
      playSound('pause');
      run.pause();
    }
    return action !== undefined;
  };

  return (
    <Screen
      label={t('roll.rolling')}
      size={SCREEN_SIZE}
      class="roll"
      onPress={onPress}
      deck={phase === 'stepping' ? STEPPING_DECK : DECK}
    >
      <h1 class="roll-heading">{t('arcade.roll')}</h1>
      <div data-phase={phase}>
        <Board size={SCREEN_SIZE} label={t('roll.board')} />
      </div>
      <RollHud run={run} />
      {phase === 'ready' && <ReadyPrompt />}
      {phase === 'stepping' && <StepPrompt />}
      {phase === 'over' && <GameOver run={run} start={start} />}
      {phase === 'paused' && (
        <PauseDialog
          onResume={() => run.roll()}
          onPress={stepOnKey}
          help={<RollHelp />}
          items={[
            { label: t('controls.start-again'), run: () => start(run.seed) },
            { label: t('roll.new-course'), run: () => start(drawCourseSeed()) },
            {
              label: t('roll.step'),
              detail:
                hands.value === 'keys' ? t('roll.step-detail', { key: labelOfCode(STEP_CODE) }) : t('roll.no-score'),
              run: () => run.step(),
            },
            { label: t('common.leave'), run: leave },
          ]}
        />
      )}
    </Screen>
  );
}

function ReadyPrompt(): VNode {
  if (hands.value === 'touch') return <p class="roll-prompt">{t('roll.how-touch')}</p>;
  const confirm = <KeyCap action="confirm" />;
  const keys = {
    up: <KeyCap action="up" />,
    jump: hands.value === 'pad' ? confirm : <kbd>{t('keys.space')}</kbd>,
    right: <KeyCap action="right" />,
    left: <KeyCap action="left" />,
  };
  return (
    <div class="roll-prompt">
      <p>{rich('roll.how', keys)}</p>
      <p class="doubt">{rich('roll.ready', { confirm })}</p>
    </div>
  );
}

function StepPrompt(): VNode {
  const step =
    hands.value !== 'keys' ? (
      <KeyCap action={hands.value === 'pad' ? 'hint' : 'step'} />
    ) : (
      <kbd>{labelOfCode(STEP_CODE)}</kbd>
    );
  return <p class="roll-prompt">{rich('roll.stepping', { step, pause: <KeyCap action="pause" /> })}</p>;
}
