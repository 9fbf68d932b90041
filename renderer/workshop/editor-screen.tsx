import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeProblem } from '../../app/game/formats/problem.ts';
import { VIEW_SIZE } from '../../app/host/bridge.ts';
import { t } from '../../app/text/catalogue.ts';
import { useMusic } from '../audio/music.ts';
import { linkTo } from '../host/host.ts';
import { hands } from '../input/hands.ts';
import type { PressHandler } from '../input/presses.ts';
import { LivePractice } from '../play/live-practice.ts';
import { PracticeView } from '../play/practice-view.tsx';
import { copyText } from '../shell/clipboard.ts';
import { backHandler, goBack, openScreen } from '../shell/navigation.ts';
import { questions, tell } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { rich } from '../text/rich.ts';
import type { EditedFile } from './edited-file.ts';
import type { Editor } from './editor.ts';
import { EditorBoard } from './editor-board.tsx';
import { pastedLevel } from './sharing.ts';
import { TextPane } from './text-pane.tsx';
import { KeyButton, Toolbox } from './toolbox.tsx';
import { useVerdict } from './use-verdict.ts';
import { VerdictLine } from './verdict.tsx';

/** No wider, so that the board has nine tenths of the height of a 16:10 screen. */
const EDITOR_SIZE = { ...VIEW_SIZE, width: 710 };

/** Starts a test play, and ends it. */
const PLAY_KEY = 'F5';

export function EditorScreen({ file, onLeave }: { file: EditedFile; onLeave: () => void }): VNode {
  const { editor } = file;
  const verdict = useVerdict(editor.parsed.value);
  const copied = useSignal<string | null>(null);
  useMusic(editor.world, false);

  const copy = async (what = editor.text.value): Promise<void> => {
    const text = editor.text.value;
    copied.value = (await copyText(what)) ? text : null;
  };
  const copyLink = (): void => {
    const made = linkTo?.(editor.text.value);
    if (made && 'failure' in made) tell(made.failure);
    else void copy(made?.link);
  };
  const paste = async (): Promise<void> => editor.replaceText((await pastedLevel()) ?? editor.text.value);
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const run = shortcutOf(event, {
        s: () => file.save(),
        z: () => editor.undo(),
        y: () => editor.redo(),
        c: () => copy(),
        v: paste,
      });
      if (questions.value.length > 0 || (!run && event.code !== PLAY_KEY)) return;
      event.preventDefault();
      if (run) run();
      else if (!event.repeat) testPlay(editor);
    };
    // Before the game's own keys, which leave a text box alone.
    addEventListener('keydown', onKeyDown, true);
    return () => removeEventListener('keydown', onKeyDown, true);
  }, [file]);

  const onPress: PressHandler = (press) => {
    const isPadStart = press.action === 'pause' && !press.code;
    if (isPadStart) testPlay(editor);
    return isPadStart || backHandler(onLeave)(press);
  };
  const state = file.hasChanges.value ? t('editor.not-saved') : file.isOnDisk ? t('editor.saved') : t('editor.new');
  return (
    <Screen label={t('editor.title')} class="editor split" size={EDITOR_SIZE} onPress={onPress}>
      <EditorBoard editor={editor} verdict={verdict} />
      <div class="side">
        <Toolbox editor={editor}>
          <KeyButton run={() => testPlay(editor)}>
            {hands.value === 'touch' ? t('title.play') : t('editor.play', { key: PLAY_KEY })}
          </KeyButton>
          <KeyButton run={() => file.save()} shortcut="Ctrl+S">
            {t('editor.save')}
          </KeyButton>
          <KeyButton run={() => copy()} shortcut="Ctrl+C">
            {t('editor.copy')}
          </KeyButton>
          <KeyButton run={paste} shortcut="Ctrl+V">
            {t('editor.paste')}
          </KeyButton>
          {linkTo && <KeyButton run={copyLink}>{t('editor.copy-link')}</KeyButton>}
        </Toolbox>
        <TextPane editor={editor} />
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
        <VerdictLine verdict={verdict} level={editor.parsed.value.level} />
        <BackButton onClick={onLeave} />
      </header>
    </Screen>
  );
}

/** Ctrl, or Command, with a letter. In a text box, copy and paste keep their usual meaning. */
function shortcutOf(event: KeyboardEvent, byLetter: Record<string, () => unknown>): (() => unknown) | undefined {
  // On a keyboard with no Latin letters, the key's place stands in for its letter.
  const letter = (/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase();
  const isTyping = event.target instanceof Element && event.target.matches('input, textarea');
  if (!(event.ctrlKey || event.metaKey) || event.altKey || (isTyping && 'cv'.includes(letter))) return undefined;
  return byLetter[letter === 'z' && event.shiftKey ? 'y' : letter];
}

function testPlay(editor: Editor): void {
  const { level, problems } = editor.parsed.value;
  const error = problems.find(({ severity }) => severity === 'error');
  if (error) tell([t('editor.unplayable'), describeProblem(editor.fileName.value, error)]);
  if (error || !level) return;

  const comeBack: PressHandler = ({ code, isRepeat }) => {
    if (code === PLAY_KEY && !isRepeat) goBack();
    return code === PLAY_KEY;
  };
  const practice = new LivePractice({ ...editor.place, level });
  openScreen(
    <PracticeView
      practice={practice}
      leaveLabel={hands.value === 'touch' ? t('editor.stay') : t('editor.come-back', { key: PLAY_KEY })}
      onPress={comeBack}
    />,
  );
}
