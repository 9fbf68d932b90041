import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import { describeProblem } from '../../app/game/formats/problem.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { useMusic } from '../audio/music.ts';
import { host, linkTo } from '../host/host.ts';
import type { PressHandler } from '../input/presses.ts';
import { Practice } from '../play/practice.ts';
import { PracticeView } from '../play/practice-view.tsx';
import { backHandler, goBack, openScreen } from '../shell/navigation.ts';
import { questions, tell } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import type { EditedFile } from './edited-file.ts';
import type { Editor } from './editor.ts';
import { EditorBoard } from './editor-board.tsx';
import { pastedLevel } from './sharing.ts';
import { TextPane } from './text-pane.tsx';
import { KeyButton, Toolbox } from './toolbox.tsx';
import { useVerdict } from './use-verdict.ts';
import { VerdictLine } from './verdict.tsx';

/** Starts a test play, and ends it. */
const PLAY_KEY = 'F5';

export function EditorScreen({ file, onLeave }: { file: EditedFile; onLeave: () => void }): VNode {
  const { editor } = file;
  const verdict = useVerdict(editor.parsed.value);
  const copied = useSignal<string | null>(null);
  useMusic(worldOf(editor.levelNumber), false);

  const copy = (what = editor.text.value): void => {
    copied.value = editor.text.value;
    void host.request('copy', what);
  };
  const copyLink = (): void => {
    const made = linkTo?.(editor.text.value);
    if (made && 'failure' in made) tell(made.failure);
    else copy(made?.link);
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
  const state = file.hasChanges.value ? 'Not saved' : file.isOnDisk ? 'Saved' : 'New';
  return (
    <Screen label="Level editor" class="editor" size={WIDE_VIEW_SIZE} onPress={onPress}>
      <Toolbox editor={editor}>
        <KeyButton run={() => testPlay(editor)}>{PLAY_KEY} Play</KeyButton>
        <KeyButton run={() => file.save()} shortcut="Ctrl+S">
          Save
        </KeyButton>
        <KeyButton run={() => copy()} shortcut="Ctrl+C">
          Copy text
        </KeyButton>
        <KeyButton run={paste} shortcut="Ctrl+V">
          Paste text
        </KeyButton>
        {linkTo && <KeyButton run={copyLink}>Copy link</KeyButton>}
      </Toolbox>
      <EditorBoard editor={editor} verdict={verdict} />
      <TextPane editor={editor} />
      <header class="top-bar">
        <div class="file-name">
          <h1>{editor.fileName}</h1>
          <p class="dim">
            <span data-state>{state}</span>
            {copied.value === editor.text.value && ', copied'} in {file.pack.value.name}
          </p>
        </div>
        <VerdictLine verdict={verdict} />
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
  if (error) tell(['The level cannot be played yet.', describeProblem(editor.fileName.value, error)]);
  if (error || !level) return;

  const comeBack: PressHandler = ({ code, isRepeat }) => {
    if (code === PLAY_KEY && !isRepeat) goBack();
    return code === PLAY_KEY;
  };
  const practice = new Practice({ number: editor.levelNumber, level }, false);
  openScreen(<PracticeView practice={practice} leaveLabel={`Back to the editor (${PLAY_KEY})`} onPress={comeBack} />);
}
