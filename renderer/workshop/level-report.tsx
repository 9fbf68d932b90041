import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { ParsedLevel } from '../../app/game/formats/level-text.ts';
import { hasError } from '../../app/game/formats/problem.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import { t } from '../../app/text/catalogue.ts';
import { BoardCamera } from '../assets/camera.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { rich } from '../text/rich.ts';
import { earlyVerdictOn } from './solver-answers.ts';
import { BoardMarks, describeAtLocation, VerdictLine } from './verdict.tsx';

const MOST_LISTED = 3;

interface LevelReportProps {
  readonly file: ParsedLevel;
  /** Ricky's row on the board that is showing, if one is. */
  readonly heroRow?: number;
}

/** Over the board of a player's own level: what is wrong with its file, and whether it can be won. */
export function LevelReport({ file, heroRow }: LevelReportProps): VNode {
  const verdict = earlyVerdictOn(file);
  const problems = file.problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const stoppedAt = typeof verdict === 'string' ? null : verdict.stoppedAt;
  const rowInView = (problems.find(({ cell }) => cell)?.cell ?? stoppedAt)?.row ?? heroRow ?? 0;
  const { view } = useContext(BoardCamera);
  const isBroken = hasError(problems);
  return (
    <>
      <BoardMarks problems={problems} verdict={verdict} />
      <div class={`banner report ${rowInView * CELL_PX < view.y + view.height / 2 ? 'at-bottom' : 'at-top'}`}>
        <VerdictLine verdict={verdict} level={file.level} />
        {problems.slice(0, MOST_LISTED).map((problem) => (
          <p class={problem.severity === 'error' ? 'bad' : 'doubt'}>{describeAtLocation(problem)}</p>
        ))}
        {problems.length > MOST_LISTED && (
          <p class="dim">{t('report.more', { count: problems.length - MOST_LISTED })}</p>
        )}
        {heroRow !== undefined && isBroken && (
          <p class="dim">{rich('report.last-good', { key: <KeyCap action="move" /> })}</p>
        )}
      </div>
    </>
  );
}
