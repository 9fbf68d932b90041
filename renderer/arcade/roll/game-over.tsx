import type { VNode } from 'preact';
import type { Press } from '../../input/presses.ts';
import { tableOf } from '../../scores/high-score-window.ts';
import { InitialsEntry } from '../../scores/initials-entry.tsx';
import { Dialog } from '../../shell/dialog.tsx';
import { Menu } from '../../shell/menu.tsx';
import { goBack, openScreen } from '../../shell/navigation.ts';
import { usePressGuard } from '../../shell/use-press-guard.ts';
import { formatScore } from '../../text/format.ts';
import { drawCourseSeed, ROLL_ID } from './records.ts';
import { rollScores } from './roll-scores.tsx';
import type { Run } from './run.ts';

/** Unlike Space or a gamepad's A, these are not what a player hammers in the hope of one more jump. */
export function isRestart({ action, code, isRepeat }: Press): boolean {
  return !isRepeat && (action === 'give-up' || code.endsWith('Enter'));
}

function distanceText({ game, bestBefore, wasStepped }: Run): string {
  const { distance } = game.summary;
  if (distance > bestBefore && !wasStepped) return `Platform ${distance}: your best yet!`;
  if (distance === 0) return 'Jump before the edge!';
  return bestBefore > 0 ? `Platform ${distance}. Your best is ${bestBefore}.` : `Platform ${distance}.`;
}

export function GameOver({ run, start }: { run: Run; start: (seed: number) => void }): VNode {
  const { rank, seed } = run;
  const { score } = run.game.summary;
  const { isSigning } = run.highScoreWindow;
  const { swallows } = usePressGuard();

  if (isSigning.value && rank !== undefined) {
    const sign = (initials: string): void => {
      run.highScoreWindow.sign(initials);
      openScreen(rollScores(rank));
    };
    return <InitialsEntry score={score} rank={rank} onSign={sign} />;
  }

  const onPress = (press: Press): boolean => {
    if (press.action === 'give-up' && isRestart(press)) start(seed);
    const mayBeALateJump = press.action === 'up' || (press.action === 'confirm' && !isRestart(press));
    return swallows(press) && mayBeALateJump;
  };
  const enterInitials = (): void => {
    isSigning.value = true;
  };
  return (
    <Dialog title="Game over" class="result roll-dialog" onPress={onPress} onBack={goBack}>
      <p class="headline">{formatScore(score)}</p>
      <div>
        <p>{distanceText(run)}</p>
        {run.wasStepped && <p class="dim">A run with single steps earns no score.</p>}
        {rank !== undefined && (
          <p class="good">
            High score! Number {rank + 1}, as {tableOf(ROLL_ID)[rank]?.initials}.
          </p>
        )}
      </div>
      <Menu
        items={[
          { label: 'Roll again', run: () => start(seed) },
          rank === undefined
            ? { label: 'High scores', run: () => openScreen(rollScores()) }
            : { label: 'Enter your initials', run: enterInitials },
          { label: 'New course', run: () => start(drawCourseSeed()) },
          { label: 'Leave', run: goBack },
        ]}
      />
    </Dialog>
  );
}
