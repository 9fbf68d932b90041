import type { VNode } from 'preact';
import { t } from '../../../app/text/catalogue.ts';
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

/** Only these keys restart. A player who has just fallen may still be hammering Space or A for one more jump. */
export function isRestart({ action, code, isRepeat }: Press): boolean {
  return !isRepeat && (action === 'give-up' || code.endsWith('Enter'));
}

function distanceText({ game, bestBefore, wasStepped }: Run): string {
  const { distance } = game.summary;
  if (distance > bestBefore && !wasStepped) return t('roll.best-yet', { distance });
  if (distance === 0) return t('roll.no-jump');
  return t(bestBefore > 0 ? 'roll.below-best' : 'roll.reached', { distance, best: bestBefore });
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
    <Dialog title={t('roll.game-over')} class="result roll-dialog" onPress={onPress} onBack={goBack}>
      <p class="headline">{formatScore(score)}</p>
      <div>
        <p>{distanceText(run)}</p>
        {run.wasStepped && <p class="dim">{t('roll.stepped')}</p>}
        {rank !== undefined && (
          <p class="good">
            {t('roll.high-score', { rank: rank + 1, initials: tableOf(ROLL_ID)[rank]?.initials ?? '' })}
          </p>
        )}
      </div>
      <Menu
        items={[
          { label: t('roll.again'), run: () => start(seed) },
          rank === undefined
            ? { label: t('title.high-scores'), run: () => openScreen(rollScores()) }
            : { label: t('scores.enter-initials'), run: enterInitials },
          { label: t('roll.new-course'), run: () => start(drawCourseSeed()) },
          { label: t('common.leave'), run: goBack },
        ]}
      />
    </Dialog>
  );
}
