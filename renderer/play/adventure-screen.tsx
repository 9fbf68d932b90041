import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../app/text/catalogue.ts';
import { Dialog } from '../shell/dialog.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { goToTitle } from '../shell/navigation.ts';
import { dares } from '../shell/notices.tsx';
import type { LiveAdventure } from './live-adventure.ts';
import type { HelpTerms } from './live-help.ts';
import { PlayScreen } from './play-screen.tsx';
import { RunEnd } from './run-end.tsx';
import { Tally } from './tally.tsx';

export function AdventureScreen({ live }: { live: LiveAdventure }): VNode {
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
      dares(t('adventure.help-title'), t('adventure.help-warning'), t('adventure.help-no'), t('adventure.help-yes')),
    charge: () => live.acceptHelp(),
  };

  const result = live.highScoreWindow.result.value;
  const leave = { label: t('adventure.leave'), run: goToTitle };
  const ending = (): VNode => {
    if (win) return <Tally adventure={adventure} win={win} onDone={() => live.nextLevel()} />;
    return result ? <RunEnd live={live} result={result} /> : <Waiting live={live} leave={leave} />;
  };
  return (
    <PlayScreen
      play={play}
      tick={() => play.tick()}
      terms={terms}
      aside={live.isHelped.value && <p class="dim">{t('adventure.helped')}</p>}
      pauseItems={[leave]}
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
