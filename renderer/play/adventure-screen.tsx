import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { goToTitle } from '../shell/navigation.ts';
import { dares } from '../shell/notices.tsx';
import type { Adventure } from './adventure.ts';
import { PlayScreen } from './play-screen.tsx';
import { RunEnd } from './run-end.tsx';
import { Tally } from './tally.tsx';

export function AdventureScreen({ adventure }: { adventure: Adventure }): VNode {
  const play = adventure.play.value;
  const [isPaused, hasEnded] = [play.isPaused.value, play.phase.value === 'ended'];

  useEffect(() => {
    const save = (): void => adventure.save();
    addEventListener('beforeunload', save);
    return () => {
      removeEventListener('beforeunload', save);
      save();
    };
  }, [adventure]);
  useEffect(() => {
    if (isPaused) adventure.save();
  }, [adventure, isPaused]);

  const mayHelp = async (): Promise<boolean> => {
    if (adventure.isAssisted.value) return true;
    const warning = 'With help, this adventure can no longer earn a high score or a medal. Practice has free hints.';
    if (await dares('Take help?', warning, 'No, go it alone', 'Yes, help me')) {
      adventure.acceptHelp();
    }
    return adventure.isAssisted.value;
  };

  const result = adventure.highScoreWindow.result.value;
  const isAssisted = adventure.isAssisted.value;
  return (
    <PlayScreen
      play={play}
      tick={() => adventure.tick()}
      mayHelp={mayHelp}
      aside={isAssisted && <p class="dim">Helped: no high score this time.</p>}
      pauseItems={[{ label: 'Save and leave', run: goToTitle }]}
    >
      {hasEnded && play.win && <Tally play={play} win={play.win} onDone={() => adventure.nextLevel()} />}
      {hasEnded && !play.win && result && <RunEnd adventure={adventure} result={result} />}
    </PlayScreen>
  );
}
