import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MAX_MOVE_HOURS } from '../../app/game/formats/moves.ts';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import type { Adventure } from '../../app/play/adventure.ts';
import type { UnsignedScore } from '../../app/profile/high-scores.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import { InitialsEntry } from '../scores/initials-entry.tsx';
import { packScoresScreen } from '../scores/pack-scores-screen.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { Menu } from '../shell/menu.tsx';
import { goToTitle, openScreen } from '../shell/navigation.ts';
import { usePressGuard } from '../shell/use-press-guard.ts';
import { formatScore } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import type { LiveAdventure } from './live-adventure.ts';

/** The ways to leave a run for another screen. */
export interface Exits {
  restart(): void;
  /** Opens the level that the run ended on in Practice. */
  practise(): void;
}

/** Game over or victory, and then the initials if the score has earned them. */
export function RunEnd({ live, result, exits }: { live: LiveAdventure; result: UnsignedScore; exits: Exits }): VNode {
  const { highScoreWindow, adventure } = live;
  const { isHelped, rank } = adventure;
  const { isSigning } = highScoreWindow;
  const { isReady, swallows } = usePressGuard();
  useEffect(() => playSound(result.victory ? 'victory' : 'game-over'), [result.victory]);

  const showScores = (): void => {
    goToTitle();
    if (rank !== undefined) openScreen(packScoresScreen({ packId: adventure.packId, rank }));
  };
  const leave = (initials?: string): void => {
    void adventure.finish(initials);
    (live.exit ?? showScores)();
  };
  if (isSigning.value && rank !== undefined) return <InitialsEntry score={result.score} rank={rank} onSign={leave} />;

  /** If the score makes the table, the player signs it before he leaves. */
  const leaveBy = (exit?: () => void) => (): void => {
    live.exit = exit;
    if (rank === undefined) leave();
    else isSigning.value = true;
  };
  const goOn = leaveBy();
  const watch = (): void => {
    const replay = storedReplay(result.replay);
    if (replay) openScreen(<WatchScreen replay={replay} />);
  };
  return (
    <Dialog
      title={result.victory ? t('run-end.victory') : t('run-end.defeat')}
      class="result run-end"
      onPress={swallows}
      onBack={goOn}
    >
      <Picture name={result.victory ? 'ui/victory' : 'ui/game-over'} />
      <p>{summaryOf(adventure, result)}</p>
      <p class="headline">{formatScore(result.score)}</p>
      {isHelped && <p class="dim">{t('run-end.helped')}</p>}
      <div data-ready={isReady}>
        <Menu
          items={[
            { label: rank === undefined ? t('title.main-menu') : t('scores.enter-initials'), run: goOn },
            { label: t('practice.try-again'), run: leaveBy(exits.restart) },
            !result.victory && { label: t('run-end.practise'), run: leaveBy(exits.practise) },
            { label: t('run-end.watch'), run: watch },
          ]}
        />
      </div>
    </Dialog>
  );
}

function summaryOf(adventure: Adventure, { victory, level }: UnsignedScore): string {
  const from = adventure.recorder.legs[0]?.number ?? 1;
  if (victory && !adventure.isWhole) return t('run-end.partial', { from });
  if (victory) return adventure.pack().ending || t('run-end.ending');
  if (adventure.state !== 'out-of-time') return t('run-end.reached', { level });
  return t('run-end.out-of-time', { hours: MAX_MOVE_HOURS, level });
}
