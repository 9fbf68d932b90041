import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../app/text/catalogue.ts';
import { Board } from '../../assets/board.tsx';
import { Picture } from '../../assets/picture.tsx';
import { useMusic } from '../../audio/music.ts';
import { reducesMotion } from '../../host/preferences.ts';
import { hasFocus } from '../../host/window-state.ts';
import { tableOf } from '../../scores/high-score-window.ts';
import { Menu } from '../../shell/menu.tsx';
import { goBack, openScreen } from '../../shell/navigation.ts';
import { Screen } from '../../shell/screen.tsx';
import { useLoop } from '../../shell/use-loop.ts';
import { formatScore } from '../../text/format.ts';
import { BrokenOffRun } from './broken-off-run.tsx';
import { Demo } from './demo.ts';
import { SCREEN_SIZE } from './layout.ts';
import { bestDistance, drawCourseSeed, ROLL_ID } from './records.ts';
import { RollHelp } from './roll-help.tsx';
import { rollScores } from './roll-scores.tsx';
import { Run } from './run.ts';
import { RunScreen } from './run-screen.tsx';
import { SeedDialog } from './seed-dialog.tsx';

function play(seed: number): void {
  openScreen(<RunScreen current={signal(new Run(seed))} />);
}

export function RollMenu(): VNode {
  const demo = useMemo(() => new Demo(drawCourseSeed()), []);
  const isChoosing = useSignal(false);
  useMusic('roll');
  useLoop({
    isRunning: hasFocus.value && !reducesMotion.value && !isChoosing.value,
    tick: () => demo.tick(),
    draw: (progress) => demo.view.draw(progress),
  });

  const toggleChoosing = (): void => {
    isChoosing.value = !isChoosing.value;
  };
  const [top] = tableOf(ROLL_ID);
  return (
    <Screen label={t('arcade.roll')} size={SCREEN_SIZE} class="roll roll-front">
      <Board size={SCREEN_SIZE} label={t('roll.scene')} />
      <div class="roll-title">
        <h1>
          <Picture name="roll/logo" label={t('arcade.roll')} />
        </h1>
        <nav class="panel">
          <Menu
            items={[
              { label: t('roll.play'), run: () => play(drawCourseSeed()) },
              { label: t('roll.choose'), run: toggleChoosing },
              { label: t('title.high-scores'), run: () => openScreen(rollScores()) },
              { label: t('title.help'), run: () => openScreen(<RollHelp />) },
              { label: t('common.back'), run: goBack },
            ]}
          />
          {top && <p class="dim">{t('roll.top', { score: formatScore(top.score), initials: top.initials })}</p>}
          {bestDistance() > 0 && <p class="dim">{t('roll.furthest', { distance: bestDistance() })}</p>}
        </nav>
      </div>
      {isChoosing.value && <SeedDialog onSeed={play} onCancel={toggleChoosing} />}
      <BrokenOffRun />
    </Screen>
  );
}
