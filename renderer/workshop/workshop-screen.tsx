import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { worldOf } from '../../app/game/campaign.ts';
import { makeLevel } from '../../app/game/formats/level-text.ts';
import type { IdeaId } from '../../app/game/ideas/table.ts';
import type { Pack, PackFile } from '../../app/game/pack.ts';
import { DIFFICULTIES } from '../../app/generator/difficulty.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { ideasInLogbook } from '../../app/play/idea-moments.ts';
import { filesInSight } from '../../app/play/unlocking.ts';
import { t } from '../../app/text/catalogue.ts';
import { useMusic } from '../audio/music.ts';
import { levelWords } from '../board/level-title.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { host, isDesktop } from '../host/host.ts';
import { currentPack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { hands } from '../input/hands.ts';
import { IdeaPicker } from '../play/idea-picker.tsx';
import { LevelGrid, THUMBNAIL_PX } from '../play/level-grid.tsx';
import { PackBlurb, PackChoice } from '../play/pack-choice.tsx';
import { pastedText } from '../shell/clipboard.tsx';
import { pickOne, tell } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { KeyButton } from './key-button.tsx';
import { LevelMenu } from './level-menu.tsx';
import { drawCode, withGenerated } from './making-screen.tsx';
import { NewPack } from './new-pack.tsx';
import { editNewLevel } from './open-editor.tsx';
import { openPasted, showOpened } from './opened-files.tsx';
import { PackActions } from './pack-actions.tsx';
import { focusLevel, pointedAt } from './pointed-level.ts';
import { moveByKey, useDragging } from './reordering.ts';
import { verdictOn } from './solver-answers.ts';
import { describeAtLocation, VerdictLine, wordsFor } from './verdict.tsx';

/** The levels of a pack, each with its verdict, and the ways to add, change and share them. */
export function WorkshopScreen(): VNode {
  useMusic('title');
  const pack = currentPack.value;
  const dialog = useSignal<{ pack: Pack; file: PackFile } | 'new-pack' | 'idea' | null>(null);
  const dragging = useDragging();
  const show = (wanted: typeof dialog.value) => (): void => {
    dialog.value = wanted;
  };
  const closeMenu = (fileName?: string): void => {
    dialog.value = null;
    if (fileName) focusLevel(fileName);
  };
  const paste = async (): Promise<void> => {
    const text = await pastedText();
    if (text !== undefined) await openPasted(text);
  };

  const fromPuzzle = async (idea?: IdeaId): Promise<void> => {
    dialog.value = null;
    const about = t('workshop.from-puzzle-about');
    const difficulty = await pickOne(t('workshop.from-puzzle'), about, DIFFICULTIES, (each) => t(`difficulty.${each}`));
    if (difficulty)
      withGenerated(drawCode({ difficulty, idea }), (level) => void editNewLevel(pack.id, makeLevel(level)));
  };

  const tile = (file: PackFile, isInView: boolean): VNode => (
    <button
      key={file.fileName}
      type="button"
      class={file.fileName === dragging.target.value ? 'item tile drop-target' : 'item tile'}
      aria-label={`${file.number ?? ''} ${(file.level && levelWords(file.level, 'name')) || file.fileName}`}
      data-file={file.fileName}
      data-initial={file.fileName === pointedAt.peek() || undefined}
      onFocus={() => {
        pointedAt.value = file.fileName;
      }}
      onKeyDown={moveByKey}
      onClick={show({ pack, file })}
    >
      {isInView && file.level && (
        <Thumbnail level={file.level} isAsWritten world={worldOf(file)} sizePx={THUMBNAIL_PX} />
      )}
      <span class="tile-number">
        {file.number ?? '?'}
        {file.isEdited && '*'}
      </span>
      {isInView && <VerdictBadge file={file} />}
    </button>
  );

  return (
    <Screen label={t('title.workshop')} class="workshop" size={WIDE_VIEW_SIZE}>
      <div class="toolbar">
        <KeyButton run={() => editNewLevel(pack.id)}>{t('workshop.new-level')}</KeyButton>
        <KeyButton run={ideasInLogbook(profile).length > 0 ? show('idea') : () => fromPuzzle()}>
          {t('workshop.from-puzzle')}
        </KeyButton>
        <KeyButton run={paste}>{t('workshop.paste')}</KeyButton>
        <KeyButton run={show('new-pack')}>{t('workshop.new-pack')}</KeyButton>
        <KeyButton run={async () => showOpened(await host.request('open-file', null))}>{t('workshop.open')}</KeyButton>
        {isDesktop && (
          <KeyButton run={async () => tell(await host.request('show-folder', pack.id))}>
            {t('workshop.folder')}
          </KeyButton>
        )}
      </div>
      <div class="toolbar of-pack">
        <PackActions pack={pack} />
      </div>
      <PackBlurb />
      <div class="reorderable" {...dragging.handlers}>
        <LevelGrid key={pack.id} entries={filesInSight(profile, pack)} tile={tile} />
      </div>
      <Details />
      <header class="top-bar">
        <h1>{t('title.workshop')}</h1>
        <PackChoice />
        <BackButton />
      </header>
      {dialog.value === 'new-pack' && <NewPack onDone={show(null)} />}
      {dialog.value === 'idea' && <IdeaPicker onChoose={fromPuzzle} onCancel={show(null)} />}
      {dialog.value && typeof dialog.value === 'object' && <LevelMenu {...dialog.value} onDone={closeMenu} />}
    </Screen>
  );
}

function VerdictBadge({ file }: { file: PackFile }): VNode {
  const { badge, tone } = wordsFor(verdictOn(file));
  return <span class={`tile-verdict ${tone}`}>{t(badge)}</span>;
}

function Details(): VNode {
  const { files, problem } = currentPack.value;
  const file = files.find(({ fileName }) => fileName === pointedAt.value);
  const advice = files.length > 0 ? t('workshop.advice') : t('workshop.empty');
  return (
    <div class="details">
      {file ? <FileDetails file={file} /> : <p class={problem ? 'bad' : 'dim'}>{problem ?? advice}</p>}
    </div>
  );
}

function FileDetails({ file }: { file: PackFile }): VNode {
  const verdict = verdictOn(file);
  const problem = file.problems.find(({ severity }) => severity === 'error') ?? file.problems[0];
  return (
    <div>
      <h2>
        <bdi>{file.level && levelWords(file.level, 'name')}</bdi>{' '}
        <small>{file.isEdited ? t('workshop.edited', { fileName: file.fileName }) : file.fileName}</small>
      </h2>
      <VerdictLine verdict={verdict} level={file.level} />
      {problem && <p>{describeAtLocation(problem)}</p>}
      {!problem && !currentPack.value.isReadOnly && hands.value !== 'touch' && (
        <p class="dim">{t('workshop.how-to-move')}</p>
      )}
    </div>
  );
}
