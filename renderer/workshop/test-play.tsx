import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeProblem } from '../../app/game/formats/problem.ts';
import type { Trial } from '../../app/game/level.ts';
import { levelIdOf } from '../../app/game/level-id.ts';
import { ideasIn } from '../../app/play/ideas-found.ts';
import type { PracticeMode } from '../../app/play/play-mode.ts';
import { changesMadeIn } from '../../app/play/retrace.ts';
import { t } from '../../app/text/catalogue.ts';
import { withTrial } from '../../app/workshop/test-play.ts';
import { hands } from '../input/hands.ts';
import { LivePractice } from '../play/live-practice.ts';
import { PracticeView } from '../play/practice-view.tsx';
import { goBack, openScreen, replaceScreen } from '../shell/navigation.ts';
import { questions, tell } from '../shell/notices.tsx';
import type { Editor } from './editor.ts';

/** The key that starts a test play, and ends it. */
export const PLAY_KEY = 'F5';
/** The key that starts a test play at the cursor. With Shift, Ricky starts with the level's key. */
export const TRIAL_KEY = 'F6';

export function testPlay(editor: Editor, trial?: Trial): void {
  const { level: drawn, problems } = editor.parsed.value;
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) tell([t('editor.unplayable'), describeProblem(editor.fileName.value, error)]);
  if (error || !drawn) return;
  const level = trial ? withTrial(drawn, trial) : drawn;
  if (level) openScreen(<TestPlay editor={editor} practice={new LivePractice({ ...editor.numbering, level })} />);
  else tell(t('editor.solid-start'));
}

function TestPlay({ editor, practice }: { editor: Editor; practice: LivePractice }): VNode {
  useEffect(() => {
    // On the window, so that it works whichever dialog has the focus.
    const comeBack = (event: KeyboardEvent): void => {
      if (event.code !== PLAY_KEY) return;
      event.preventDefault();
      if (!event.repeat && questions.value.length === 0) goBack();
    };
    addEventListener('keydown', comeBack, true);
    const stopWatching = practice.play.win.subscribe((win) => {
      const { leg } = practice.play.recorder;
      if (!win || leg.level.trial) return;
      const [changeCount, ideas] = [changesMadeIn(leg), [...ideasIn(leg).keys()]];
      editor.lastWin.value = { levelId: levelIdOf(leg.level), seed: leg.seed, changeCount, ideas };
    });
    return () => {
      removeEventListener('keydown', comeBack, true);
      stopWatching();
    };
  }, [practice]);
  const leaveLabel = hands.value === 'touch' ? t('editor.stay') : t('editor.come-back', { key: PLAY_KEY });
  const playAs = (mode: PracticeMode): void =>
    replaceScreen(<TestPlay editor={editor} practice={new LivePractice(practice.practice.level, undefined, mode)} />);
  return <PracticeView practice={practice} leaveLabel={leaveLabel} playAs={playAs} />;
}
