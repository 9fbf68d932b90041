import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
import { t } from '../../app/text/catalogue.ts';
import { Menu } from '../shell/menu.tsx';
import { goBack, openScreen, replaceScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { askSolver } from '../workers/solver.ts';

/** Plays the level from its start, as a good player would. */
export function showMe(leg: Leg): void {
  openScreen(<Thinking leg={leg} />);
}

function Thinking({ leg }: { leg: Leg }): VNode {
  useEffect(() => {
    const thinking = new AbortController();
    void askSolver('humanRoute', [leg.level, leg.seed], thinking.signal).then((moves) => {
      if (moves) {
        const replay = new Recorder([leg], 1, () => leg.seed, [{ ...leg, moves }]).toReplay();
        replaceScreen(<WatchScreen replay={replay} />);
      } else {
        goBack();
        tell(t('play.no-way'));
      }
    });
    return () => thinking.abort();
  }, [leg]);
  return (
    <Page title={t('prompt.thinking')} world={worldOf(leg)}>
      <Menu items={[{ label: t('common.cancel'), run: goBack }]} />
    </Page>
  );
}
