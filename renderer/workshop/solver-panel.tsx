import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { kindOf } from '../../app/game/elements/table.ts';
import { clamp } from '../../app/game/geometry.ts';
import { nameOfIdea } from '../../app/game/ideas/table.ts';
import { SYMBOLS } from '../../app/game/level.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import { pictureOfKind } from '../../app/picture/still.ts';
import type { Edit } from '../../app/solver/candidate-edits.ts';
import { t } from '../../app/text/catalogue.ts';
import type { RouteView } from '../../app/workshop/route-view.ts';
import { BoardCamera, onScreen } from '../assets/camera.ts';
import { Picture } from '../assets/picture.tsx';
import { usePresses } from '../input/presses.ts';
import { openScreen } from '../shell/navigation.ts';
import { formatSeconds } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import type { Editor } from './editor.ts';
import { IdeasButton } from './ideas-dialog.tsx';
import { KeyButton } from './key-button.tsx';
import type { Analysis } from './solver-answers.ts';

/** A press moves the slider one tick, and a held key this many. */
const HELD_TICKS = TICKS_PER_SECOND / 10;

interface SolverPanelProps {
  readonly editor: Editor;
  readonly analysis: Analysis;
  readonly route: RouteView | undefined;
}

/** The solver's corner of the editor. */
export function SolverPanel({ showIdeas, ...props }: SolverPanelProps & { readonly showIdeas: () => void }): VNode {
  return (
    <div class="solver-corner">
      <IdeasButton ideas={props.analysis.ideas} onClick={showIdeas} />
      <Findings {...props} />
    </div>
  );
}

/** Edits for a level that cannot be won, and the route of one that can. */
function Findings({ editor, analysis: { suggesting, shortCut, unmet }, route }: SolverPanelProps): VNode {
  const pending = editor.pending.value;
  if (pending) {
    const isClip = pending === 'paste' || pending === 'stamp';
    return (
      <div class="solver-panel">
        <p class="doubt">{t(isClip ? 'solver-panel.pending-clip' : 'solver-panel.pending-test')}</p>
      </div>
    );
  }
  if (suggesting) {
    const { found, isDone } = suggesting;
    const idle = isDone ? 'solver-panel.none' : 'solver-panel.looking';
    return (
      <div class="solver-panel">
        <p class="dim">{t(found.length > 0 ? 'solver-panel.found' : idle)}</p>
        <div class="key-row">
          {found.map((edit, index) => (
            <button
              type="button"
              class="key"
              aria-label={describeEdit(edit)}
              title={describeEdit(edit)}
              onClick={() => editor.apply(edit)}
            >
              {letterOf(index)}
              <EditPicture editor={editor} edit={edit} />
            </button>
          ))}
        </div>
      </div>
    );
  }
  if (unmet) {
    const shown = unmet.win && route;
    const ofWin = unmet.win?.isAmongHarmless ? 'needs.unmet-harmless' : 'needs.unmet';
    return (
      <div class="solver-panel">
        <div class="unmet">
          <p class="bad" role="alert">
            {t(unmet.isAlreadySo ? 'needs.already-so' : ofWin, { name: nameOfIdea(unmet.idea) })}
          </p>
          {shown && <KeyButton run={() => watch(editor, shown)}>{t('needs.watch')}</KeyButton>}
        </div>
        {shown && <RouteSlider editor={editor} route={shown} />}
      </div>
    );
  }
  const counts = shortCut && { fewer: shortCut.changeCount, made: shortCut.win.changeCount };
  return (
    <div class="solver-panel">
      {counts && <p class="doubt">{t('solver-panel.short-cut', counts)}</p>}
      {route && <RouteSlider editor={editor} route={route} />}
    </div>
  );
}

function watch({ numbering, parsed }: Editor, route: RouteView): void {
  // The route outlives an edit of the level's name or look.
  const leg = { ...route.leg, ...numbering, level: parsed.value.level ?? route.leg.level };
  openScreen(<WatchScreen replay={new Recorder([leg], 1, () => leg.seed, [leg]).toReplay()} isScored={false} />);
}

function RouteSlider({ editor, route }: { editor: Editor; route: RouteView }): VNode {
  const tick = Math.min(editor.routeTick.value, route.lengthTicks);
  const seek = (wanted: number): void => {
    editor.routeTick.value = clamp(wanted, 0, route.lengthTicks);
  };
  const slider = usePresses<HTMLInputElement>(({ action, isRepeat }) => {
    if (action !== 'left' && action !== 'right') return false;
    seek(tick + (action === 'left' ? -1 : 1) * (isRepeat ? HELD_TICKS : 1));
    return true;
  });
  return (
    <label class="route-slider">
      <span class="dim">{t('solver-panel.route', { time: formatSeconds(tick) })}</span>
      <input
        ref={slider}
        type="range"
        max={route.lengthTicks}
        value={tick}
        onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

/** Suggestions get letters, since numbers on the board already mark a route's changes. */
const letterOf = (index: number): string => 'ABC'.charAt(index);

function describeEdit({ column, row, symbol }: Edit): string {
  const values = { row: row + 1, column: column + 1, name: t(kindOf(symbol).name) };
  return t(symbol === SYMBOLS.air ? 'solver-panel.erase' : 'solver-panel.draw', values);
}

function EditPicture({ editor, edit }: { editor: Editor; edit: Edit }): VNode {
  const kind = kindOf(edit.symbol);
  const picture = pictureOfKind(kind, editor.world);
  return (
    <span class={kind.points?.[0] === 'left' ? 'edit-picture mirrored' : 'edit-picture'}>
      {picture && <Picture name={picture} />}
    </span>
  );
}

/** The marks on the board cannot be clicked, since a click there is meant as a stroke. */
export function SuggestionMarks({ editor, edits }: { editor: Editor; edits: readonly Edit[] }): VNode {
  const camera = useContext(BoardCamera);
  return (
    <>
      {edits.map((edit, index) => {
        const { x, y } = onScreen(camera, cornerOf(edit));
        return (
          <div class="suggestion" style={{ left: `${x}px`, top: `${y}px` }}>
            <EditPicture editor={editor} edit={edit} />
            <b>{letterOf(index)}</b>
          </div>
        );
      })}
    </>
  );
}
