import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { problem } from '../../app/game/formats/problem.ts';
import type { Pack, PackFile } from '../../app/game/pack.ts';
import { stillOf } from '../../app/picture/still.ts';
import { EMPTY_GRID } from '../../app/workshop/level-editing.ts';
import { Board, drawScene } from '../assets/board.tsx';
import { playSound } from '../audio/sounds.ts';
import { levelTitle } from '../board/level-title.ts';
import { PracticeView } from '../play/practice-view.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { goBack, replaceScreen } from '../shell/navigation.ts';
import { Screen } from '../shell/screen.tsx';
import { LevelReport } from './level-report.tsx';
import { editLevel } from './open-editor.tsx';
import { WatchedLevel } from './watched-level.ts';

const GONE: ParsedLevel = {
  level: null,
  problems: [problem('unreadable', 'The file is gone. Save it again to go on.')],
};

export function practiceScreen(pack: ReadonlySignal<Pack>, fileName: string): VNode {
  playSound('level-start');
  return <PracticeScreen level={new WatchedLevel(pack, fileName)} />;
}

function PracticeScreen({ level }: { level: WatchedLevel }): VNode {
  const { pack, file, practice, following } = level;
  const edit = file && {
    label: 'Edit this level',
    run: () => void editLevel({ packId: pack.value.id, fileName: file.fileName }),
  };
  if (!practice) return <BrokenLevel file={file} edit={edit} />;

  const { play } = practice;
  const isReported = !file?.isShipped || file.problems.length > 0 || level.hasReloaded;
  return (
    <PracticeView
      practice={practice}
      next={following && { label: 'Next level', run: () => replaceScreen(practiceScreen(pack, following.fileName)) }}
      edit={edit}
      leaveLabel="Leave level"
      report={
        isReported &&
        play.phase.value === 'ready' && (
          <LevelReport
            title={levelTitle(practice.level)}
            file={file ?? GONE}
            heroRow={play.recorder.game.stage.hero.home.row}
          />
        )
      }
    />
  );
}

/** A file that has not been playable since it was opened: as much of it as can be shown, and what is wrong. */
function BrokenLevel({ file, edit }: { file: PackFile | undefined; edit: MenuItem | undefined }): VNode {
  useLayoutEffect(() => {
    drawScene({ backdrop: stillOf(file?.level?.grid ?? EMPTY_GRID, worldOf(file?.number ?? 1)), sprites: [] });
  }, [file]);
  return (
    <Screen label="A level with errors">
      <header class="top-bar">
        <h1>{file?.fileName ?? 'No file'}</h1>
        <Menu items={[edit]} />
        <Menu items={[{ label: 'Back', run: goBack }]} />
      </header>
      <div class="over-board">
        <Board label="The board" />
        <LevelReport title="A level with errors" file={file ?? GONE} />
      </div>
    </Screen>
  );
}
