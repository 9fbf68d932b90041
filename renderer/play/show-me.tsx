import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Recorder } from '../../app/game/replay/recorder.ts';
import type { Leg } from '../../app/game/replay/replay.ts';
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
        tell('No way to win this level was found.');
      }
    });
    return () => thinking.abort();
  }, [leg]);
  return (
    <Page title="Looking for a way…" levelNumber={leg.number}>
      <Menu items={[{ label: 'Cancel', run: goBack }]} />
    </Page>
  );
}
