import { signal, useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import type { PackFile } from '../../app/game/pack.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { useMusic } from '../audio/music.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { host, isDesktop } from '../host/host.ts';
import { currentPack } from '../host/library.ts';
import { LevelGrid, THUMBNAIL_PX } from '../play/level-grid.tsx';
import { PackChoice } from '../play/pack-choice.tsx';
import { tell } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { LevelMenu } from './level-menu.tsx';
import { NewPack } from './new-pack.tsx';
import { editNewLevel } from './open-editor.tsx';
import { showOpened } from './opened-files.tsx';
import { pastedLevel } from './sharing.ts';
import { KeyButton } from './toolbox.tsx';
import { useVerdict } from './use-verdict.ts';
import { describePlace, VerdictLine, wordsFor } from './verdict.tsx';

/** Kept between visits, so that the cursor is where it was left. */
const pointedAt = signal<string | undefined>(undefined);

/** The levels of a pack, each with its verdict, and the ways to add, change and share them. */
export function WorkshopScreen(): VNode {
  useMusic('title');
  const pack = currentPack.value;
  const dialog = useSignal<PackFile | 'new-pack' | null>(null);
  const show = (wanted: typeof dialog.value) => (): void => {
    dialog.value = wanted;
  };
  const closeMenu = (fileName?: string): void => {
    dialog.value = null;
    if (fileName)
      setTimeout(() => document.querySelector<HTMLElement>(`[data-file="${CSS.escape(fileName)}"]`)?.focus());
  };
  const paste = async (): Promise<void> => {
    const text = await pastedLevel();
    if (text) await editNewLevel(pack.id, text);
  };

  const tile = (file: PackFile, isInView: boolean): VNode => (
    <button
      key={file.fileName}
      type="button"
      class="item tile"
      aria-label={`${file.number ?? ''} ${file.level?.name || file.fileName}`}
      data-file={file.fileName}
      data-initial={file.fileName === pointedAt.peek() || undefined}
      onFocus={() => {
        pointedAt.value = file.fileName;
      }}
      onClick={show(file)}
    >
      {isInView && file.level && (
        <Thumbnail grid={file.level.grid} levelNumber={file.number ?? 1} sizePx={THUMBNAIL_PX} />
      )}
      <span class="tile-number">
        {file.number ?? '?'}
        {file.isEdited && '*'}
      </span>
      {isInView && <VerdictBadge file={file} />}
    </button>
  );

  return (
    <Screen label="Workshop" class="workshop" size={WIDE_VIEW_SIZE}>
      <div class="toolbar">
        <KeyButton run={() => editNewLevel(pack.id)}>New level</KeyButton>
        <KeyButton run={paste}>Paste a level</KeyButton>
        <KeyButton run={show('new-pack')}>New pack…</KeyButton>
        <KeyButton run={async () => showOpened(await host.request('open-file', null))}>Open a file…</KeyButton>
        <KeyButton run={async () => tell(await host.request('export-pack', pack.id))}>Export as zip…</KeyButton>
        {isDesktop && (
          <KeyButton run={async () => tell(await host.request('show-folder', pack.id))}>Open levels folder</KeyButton>
        )}
      </div>
      <LevelGrid key={pack.id} entries={pack.files} tile={tile} />
      <Details />
      <header class="top-bar">
        <h1>Workshop</h1>
        <PackChoice />
        <BackButton />
      </header>
      {dialog.value === 'new-pack' && <NewPack onDone={show(null)} />}
      {dialog.value && dialog.value !== 'new-pack' && <LevelMenu pack={pack} file={dialog.value} onDone={closeMenu} />}
    </Screen>
  );
}

function VerdictBadge({ file }: { file: PackFile }): VNode {
  const { badge, tone } = wordsFor(useVerdict(file));
  return <span class={`tile-verdict ${tone}`}>{badge}</span>;
}

function Details(): VNode {
  const { files, problem } = currentPack.value;
  const file = files.find(({ fileName }) => fileName === pointedAt.value);
  const advice = files.length > 0 ? 'Choose a level to edit, play, move or share it.' : 'This pack has no levels yet.';
  return (
    <div class="details">
      {file ? <FileDetails file={file} /> : <p class={problem ? 'bad' : 'dim'}>{problem ?? advice}</p>}
    </div>
  );
}

function FileDetails({ file }: { file: PackFile }): VNode {
  const verdict = useVerdict(file);
  const problem = file.problems.find(({ severity }) => severity === 'error') ?? file.problems[0];
  return (
    <div>
      <h2>
        {file.level?.name}{' '}
        <small>
          {file.fileName}
          {file.isEdited && ' (* edited)'}
        </small>
      </h2>
      <VerdictLine verdict={verdict} />
      {problem && (
        <p>
          {describePlace(problem)}: {problem.message}
        </p>
      )}
    </div>
  );
}
