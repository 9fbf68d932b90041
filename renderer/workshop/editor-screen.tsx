import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { VIEW_SIZE } from '../../app/host/bridge.ts';
import { makeShareCode } from '../../app/storage/share-code.ts';
import { t } from '../../app/text/catalogue.ts';
import { RouteView } from '../../app/workshop/route-view.ts';
import { useMusic } from '../audio/music.ts';
import { linkTo } from '../host/host.ts';
import { hands } from '../input/hands.ts';
import type { PressHandler } from '../input/presses.ts';
import { copyText } from '../shell/clipboard.tsx';
import { backHandler } from '../shell/navigation.ts';
import { questions, unlessFailed } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { rich } from '../text/rich.ts';
import { DetailsDialog } from './details-dialog.tsx';
import type { EditedFile } from './edited-file.ts';
import type { Editor } from './editor.ts';
import { EditorBoard } from './editor-board.tsx';
import { copySelection, pasteInto, pasteLastCopied } from './editor-clipboard.ts';
import { IdeasDialog } from './ideas-dialog.tsx';
import { KeyButton } from './key-button.tsx';
import { shortcutOf } from './shortcuts.ts';
import { type Analysis, analysisOf, type VerdictSoFar, verdictOn } from './solver-answers.ts';
import { SolverPanel } from './solver-panel.tsx';
import { PLAY_KEY, TRIAL_KEY, testPlay } from './test-play.tsx';
import { TextPane } from './text-pane.tsx';
import { PendingButton, Toolbox } from './toolbox.tsx';
import { VerdictLine } from './verdict.tsx';

/** At this width the board still takes nine tenths of the height of a 16:10 screen. */
const EDITOR_SIZE = { ...VIEW_SIZE, width: 710 };

export function EditorScreen({ file, onLeave }: { file: EditedFile; onLeave: () => void }): VNode {
  const { editor } = file;
  const verdict = verdictOn(editor.parsed.value);
  const { level } = editor.parsed.value;
  const analysis = useAnalysis(editor, verdict);
  const { survey, shortCut, unmet } = analysis;
  const route = useMemo(() => {
    if (level && unmet?.win)
      return new RouteView(level, 1, unmet.win.moves, unmet.win.isAmongHarmless ? ['harmless'] : []);
    if (level && shortCut) return new RouteView(level, shortCut.win.seed, shortCut.moves);
    return survey?.moves ? new RouteView(survey.level, 1, survey.moves) : undefined;
  }, [survey?.moves, shortCut?.moves, unmet?.win]);
  const copied = useSignal<string | null>(null);
  const dialog = useSignal<'details' | 'ideas' | null>(null);
  const show = (wanted: typeof dialog.value) => (): void => {
    dialog.value = wanted;
  };
  useMusic(editor.world, false);

  const copy = async (what = editor.text.value): Promise<void> => {
    const text = editor.text.value;
    copied.value = (await copyText(what)) ? text : null;
  };
  const copyLink = (): void => {
    const made = unlessFailed(makeShareCode({ kind: 'level', text: editor.text.value }));
    if (made) void copy(linkTo?.(made.code));
  };
  const paste = (): Promise<void> => pasteInto(editor);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const run = shortcutOf(event, {
        s: () => file.save(),
        z: () => editor.undo(),
        y: () => editor.redo(),
        x: () => copySelection(editor, true),
        c: () => copySelection(editor) || copy(),
        v: () => pasteLastCopied(editor),
      });
      if (questions.value.length > 0 || (!run && event.code !== PLAY_KEY && event.code !== TRIAL_KEY)) return;
      const trial = event.code === TRIAL_KEY ? { cell: editor.cursor.value, hasKey: event.shiftKey } : undefined;
      event.preventDefault();
      if (run) run();
      else if (!event.repeat) testPlay(editor, trial);
    };
    // The listener captures, because the game's own key handling ignores presses in a text box.
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [file]);

  const onPress: PressHandler = (press) => {
    const isPadStart = press.action === 'pause' && !press.code;
    if (isPadStart) testPlay(editor);
    // The focus may be on a button while a clip is in hand.
    const isPutAway = press.action === 'back' && editor.pending.value !== null && editor.cancel();
    return isPadStart || isPutAway || backHandler(onLeave)(press);
  };
  const state = file.hasChanges.value ? t('editor.not-saved') : file.isOnDisk ? t('editor.saved') : t('editor.new');
  return (
    <Screen label={t('editor.title')} class="editor split" size={EDITOR_SIZE} onPress={onPress}>
      <EditorBoard editor={editor} verdict={verdict} route={route} analysis={analysis} />
      <div class="side">
        <SolverPanel editor={editor} analysis={analysis} route={route} showIdeas={show('ideas')} />
        <Toolbox editor={editor} showDetails={show('details')}>
          <KeyButton run={() => testPlay(editor)}>
            {hands.value === 'touch' ? t('title.play') : t('editor.play', { key: PLAY_KEY })}
          </KeyButton>
          <KeyButton run={() => file.save()} tooltip="Ctrl+S">
            {t('editor.save')}
          </KeyButton>
          <PendingButton editor={editor} pending="test" tooltip={TRIAL_KEY}>
            {t('editor.test-from')}
          </PendingButton>
          <PendingButton editor={editor} pending="test-with-key" tooltip={`Shift+${TRIAL_KEY}`}>
            {t('editor.test-with-key')}
          </PendingButton>
        </Toolbox>
        <TextPane editor={editor}>
          <KeyButton run={() => copy()} tooltip="Ctrl+C">
            {t('editor.copy')}
          </KeyButton>
          <KeyButton run={paste} tooltip="Ctrl+V">
            {t('editor.paste')}
          </KeyButton>
          {linkTo && <KeyButton run={copyLink}>{t('editor.copy-link')}</KeyButton>}
        </TextPane>
      </div>
      <header class="top-bar">
        <div class="file-name">
          <h1>{editor.fileName}</h1>
          <p class="dim">
            {rich(copied.value === editor.text.value ? 'editor.state-copied' : 'editor.state', {
              state: <span data-state>{state}</span>,
              pack: file.pack.value.name,
            })}
          </p>
        </div>
        <VerdictLine verdict={verdict} level={level} />
        <BackButton onClick={onLeave} />
      </header>
      {dialog.value === 'details' && <DetailsDialog verdict={verdict} onClose={show(null)} />}
      {dialog.value === 'ideas' && <IdeasDialog editor={editor} ideas={analysis.ideas} onClose={show(null)} />}
    </Screen>
  );
}

/** The last survey stays up until the next one comes, so that the overlays do not flicker while he draws. */
function useAnalysis(editor: Editor, verdict: VerdictSoFar): Analysis {
  const { level } = editor.parsed.value;
  const soFar: Analysis = verdict === 'thinking' || verdict === 'failed' ? { ideas: verdict } : {};
  const now = level && typeof verdict === 'object' ? analysisOf(level, verdict, editor.lastWin.value) : soFar;
  const last = useRef<Pick<Analysis, 'survey' | 'idle'>>({});
  if (now.survey !== undefined || verdict === 'invalid' || verdict === 'failed')
    last.current = { survey: now.survey, idle: now.idle };
  return { ...now, ...last.current };
}
