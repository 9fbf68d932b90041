import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import type { RunResult } from '../scores/high-score-window.ts';
import { HighScoresScreen } from '../scores/high-scores-screen.tsx';
import { InitialsEntry } from '../scores/initials-entry.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { usePressGuard } from '../shell/use-press-guard.ts';
import { formatScore } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import type { Adventure } from './adventure.ts';

/** Game over or victory, and then the initials if the score has earned them. */
export function RunEnd({ adventure, result }: { adventure: Adventure; result: RunResult }): VNode {
  const { highScoreWindow } = adventure;
  const isAssisted = adventure.isAssisted.value;
  const rank = isAssisted ? undefined : highScoreWindow.rank;
  const { isSigning } = highScoreWindow;
  const { isReady, swallows } = usePressGuard();
  useEffect(() => playSound(result.victory ? 'victory' : 'game-over'), [result.victory]);

  const leave = (): void => {
    adventure.finish();
    goToTitle();
  };
  const sign = (initials: string): void => {
    highScoreWindow.sign(initials);
    leave();
    openScreen(<HighScoresScreen tableId={highScoreWindow.tableId} newRank={rank} />);
  };
  if (isSigning.value && rank !== undefined) return <InitialsEntry score={result.score} rank={rank} onSign={sign} />;

  const goOn = (): void => {
    if (rank === undefined) leave();
    else isSigning.value = true;
  };
  const watch = (): void => {
    const replay = storedReplay(result.replay);
    if (replay) openScreen(<WatchScreen replay={replay} />);
  };
  return (
    <Dialog title={result.victory ? 'You win!' : 'Game over'} class="result run-end" onPress={swallows} onBack={goOn}>
      <Picture name={result.victory ? 'ui/victory' : 'ui/game-over'} />
      <p>{result.victory ? 'Every key found, and every door opened.' : `Ricky got as far as level ${result.level}.`}</p>
      <p class="headline">{formatScore(result.score)}</p>
      {isAssisted && <p class="dim">An adventure with help earns no high score.</p>}
      <div data-ready={isReady}>
        <Menu
          items={[
            { label: rank === undefined ? 'Main menu' : 'Enter your initials', run: goOn },
            { label: 'Watch the run', run: watch },
          ]}
        />
      </div>
    </Dialog>
  );
}
