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
import type { HelpTerms } from './live-help.ts';

/** Plays the level from its start, as a good player would. */
export async function showMe(leg: Leg, terms: HelpTerms): Promise<void> {
  if (await terms.ask()) openScreen(<Thinking leg={leg} terms={terms} />);
}

function Thinking({ leg, terms }: { leg: Leg; terms: HelpTerms }): VNode {
  useEffect(() => {
    const thinking = new AbortController();
    const giveUp = (words: string): void => {
      goBack();
      tell(words);
    };
    askSolver('humanRoute', [leg.level, leg.seed], thinking.signal).then(
      (moves) => {
        if (!moves) return giveUp(t('play.no-way'));
        terms.charge();
        const replay = new Recorder([leg], 1, () => leg.seed, [{ ...leg, moves, switches: [] }]).toReplay();
        replaceScreen(<WatchScreen replay={replay} isScored={!leg.level.rules} />);
      },
      () => giveUp(t('play.solver-failed')),
    );
    return () => thinking.abort();
  }, [leg]);
  return (
    <Page title={t('prompt.thinking')} world={worldOf(leg)}>
      <Menu items={[{ label: t('common.cancel'), run: goBack }]} />
    </Page>
  );
}
