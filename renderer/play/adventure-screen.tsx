import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { earnedEnding, openingOf, sceneDueBefore } from '../../app/play/story.ts';
import { t } from '../../app/text/catalogue.ts';
import { Hud } from '../board/hud.tsx';
import { profile, stored } from '../host/profile.ts';
import type { PressHandler } from '../input/presses.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { goToTitle } from '../shell/navigation.ts';
import { isConfirmed } from '../shell/notices.tsx';
import { tellScene } from '../story/scene-screen.tsx';
import type { LiveAdventure } from './live-adventure.ts';
import type { HelpTerms } from './live-help.ts';
import { PlayScreen } from './play-screen.tsx';
import { type Exits, RunEnd } from './run-end.tsx';
import { Tally } from './tally.tsx';

interface AdventureScreenProps {
  readonly live: LiveAdventure;
  readonly exits: Exits;
  /** Whether this run was begun by starting another one again. */
  readonly isRestart: boolean;
}

export function AdventureScreen({ live, exits, isRestart }: AdventureScreenProps): VNode {
  const { adventure, play } = live;
  const [isPaused, hasEnded, win] = [play.isPaused.value, play.phase.value === 'ended', play.win.value];

  useEffect(() => {
    const save = (): void => void adventure.save();
    addEventListener('beforeunload', save);
    return () => {
      removeEventListener('beforeunload', save);
      save();
    };
  }, [adventure]);
  useEffect(() => {
    if (isPaused) void adventure.save();
  }, [adventure, isPaused]);

  const terms: HelpTerms = {
    ask: async () =>
      live.isHelped.value ||
      isConfirmed(
        t('adventure.help-title'),
        t('adventure.help-warning'),
        t('adventure.help-no'),
        t('adventure.help-yes'),
      ),
    charge: () => live.acceptHelp(),
  };

  const result = live.highScoreWindow.result.value;
  const leave = { label: t('adventure.leave'), run: goToTitle };
  const goOn = (): void => {
    const [pack, { next }] = [adventure.pack(), adventure];
    // The card at the end of a run has a pack's own ending.
    const ending = openingOf(pack) && earnedEnding(profile, pack);
    const scene = next ? sceneDueBefore(profile, pack, next) : ending;
    tellScene(adventure.state === 'waiting' ? undefined : scene, () => live.nextLevel());
  };
  const restart = async (): Promise<void> => {
    // A player who races the clock restarts with one key. He is asked only the first time that he would lose a win.
    const hasWon = adventure.recorder.legs.length > 1 || adventure.state !== 'playing';
    const isMeant =
      (stored.settings.value.showsClock && (isRestart || !hasWon)) ||
      (await isConfirmed(
        t('adventure.replace-title'),
        t('adventure.replace'),
        t('adventure.replace-no'),
        t('adventure.replace-yes'),
      ));
    if (!isMeant) return;
    void adventure.discard();
    exits.restart();
  };
  const onPress: PressHandler = ({ action, isRepeat }) => {
    if (action === 'restart' && !isRepeat) void restart();
    return action === 'restart';
  };
  const ending = (): VNode => {
    if (win) return <Tally adventure={adventure} win={win} onDone={goOn} />;
    return result ? <RunEnd live={live} result={result} exits={exits} /> : <Waiting live={live} leave={leave} />;
  };
  return (
    <PlayScreen
      play={play}
      tick={() => play.tick()}
      bar={<Hud hud={play.gui.hud} clock={stored.settings.value.showsClock ? () => play.recorder.ticks : undefined} />}
      terms={terms}
      aside={live.isHelped.value && <p class="dim">{t('adventure.helped')}</p>}
      onPress={onPress}
      pauseItems={[{ label: t('controls.restart'), run: restart }, leave]}
    >
      {hasEnded && ending()}
    </PlayScreen>
  );
}

/** Between two levels, while the pack is not there to say what comes next. */
function Waiting({ live, leave }: { live: LiveAdventure; leave: MenuItem }): VNode {
  const { name, problem } = live.adventure.pack();
  const isBack = live.adventure.state !== 'waiting';
  useEffect(() => {
    if (isBack) live.nextLevel();
  }, [isBack]);
  return (
    <Dialog title={t('adventure.waiting')} class="notice" onBack={leave.run}>
      <p>{problem ?? t('adventure.no-levels', { name })}</p>
      <p class="dim">{t('adventure.waits')}</p>
      <Menu items={[leave]} />
    </Dialog>
  );
}
