import type { VNode } from 'preact';
import { isWon } from '../../app/play/records.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { PuzzleHud } from '../board/hud.tsx';
import { profile } from '../host/profile.ts';
import type { Action } from '../input/controls.ts';
import { isForFingers } from '../input/hands.ts';
import { TOUCH_PICTURES } from '../input/key-cap.tsx';
import { HeldButton } from '../shell/held-button.tsx';
import type { LivePractice } from './live-practice.ts';
import { useParChanges } from './puzzle-marks.tsx';

/** The solver is started this late, so that the level's pictures load first. */
const PAR_LEAD_IN_MS = 600;

/** Above a puzzle: its name, what he holds, and the buttons that a mouse needs. Fingers have theirs on the deck. */
export function PuzzleBar({ practice }: { practice: LivePractice }): VNode {
  const { gui, recorder } = practice.play;
  const { level } = recorder.leg;
  const [count, parChanges] = [practice.changeCount.value, useParChanges(level, PAR_LEAD_IN_MS)];
  const { rival } = practice.practice;
  const toBeat = rival?.changes ?? parChanges;
  // The count would only distract him from a first solution, so it waits until he comes back for the mark.
  const isCounted = rival || isWon(profile, level) || !practice.practice.keepsRecords;
  return (
    <PuzzleHud hud={gui.hud} leg={recorder.leg}>
      {isCounted && (
        <dl class="hud-changes">
          <div>
            <dt>{t('hud.changes')}</dt>
            <dd data-hud="changes">{toBeat === null ? count : t('common.of', { count, total: toBeat })}</dd>
          </div>
        </dl>
      )}
      {!isForFingers.value && (
        <div class="tools">
          <Tool action="undo" label="common.undo" isSpent={!practice.canUndo.value} />
          <Tool action="redo" label="common.redo" isSpent={!practice.canRedo.value} />
          <Tool action="give-up" label="controls.start-again" />
          <Tool action="hint" label="play.hint" />
          <Tool action="pause" label="controls.pause" />
        </div>
      )}
    </PuzzleHud>
  );
}

function Tool({ action, label, isSpent }: { action: Action; label: TextId; isSpent?: boolean }): VNode {
  return (
    <HeldButton class={isSpent ? 'tool spent' : 'tool'} label={t(label)} actionsAt={() => [action]}>
      {() => <Picture name={TOUCH_PICTURES[action] ?? ''} />}
    </HeldButton>
  );
}
