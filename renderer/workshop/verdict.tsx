import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Problem } from '../../app/game/formats/problem.ts';
import { cellsWith, type Level, SYMBOLS } from '../../app/game/level.ts';
import { BOARD_PX, CELL_PX } from '../../app/game/rules.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import type { Figures } from '../../app/solver/check-level.ts';
import type { Finding } from '../../app/solver/verdict.ts';
import { t } from '../../app/text/catalogue.ts';
import { timingOf } from '../../app/workshop/difficulty.ts';
import { BoardCamera, onScreen } from '../assets/camera.ts';
import { formatSeconds } from '../text/format.ts';
import type { VerdictSoFar } from './solver-answers.ts';

const WORDS = {
  thinking: { badge: 'badge.thinking', headline: 'headline.thinking', tone: 'dim' },
  failed: { badge: 'badge.unknown', headline: 'headline.failed', tone: 'doubt' },
  invalid: { badge: 'badge.invalid', headline: 'headline.invalid', tone: 'bad' },
  beatable: { badge: 'badge.beatable', headline: 'headline.beatable', tone: 'good' },
  'needs-luck': { badge: 'badge.needs-luck', headline: 'headline.needs-luck', tone: 'doubt' },
  unbeatable: { badge: 'badge.unbeatable', headline: 'headline.unbeatable', tone: 'bad' },
  unknown: { badge: 'badge.unknown', headline: 'headline.unknown', tone: 'doubt' },
} as const;

const MOST_MARKS = 40;

export function wordsFor(verdict: VerdictSoFar | Finding): (typeof WORDS)[keyof typeof WORDS] {
  return WORDS[typeof verdict === 'string' ? verdict : verdict.verdict];
}

function detailOf(verdict: VerdictSoFar | Finding, level: Level | null | undefined): string {
  if (typeof verdict === 'string') return '';
  if (verdict.verdict !== 'beatable') return verdict.message;
  if (!('unproven' in verdict)) return '';
  const { parTicks, slackTicks, gemParTicks, changes, fair, unproven } = verdict;
  const hasGems = cellsWith(level?.grid ?? [], SYMBOLS.gem).length > 0;
  const isSure = (figure: keyof Figures): string => String(!unproven.includes(figure));
  const parts = [
    level?.rules && changes !== null
      ? t('report.changes', { changes, sure: isSure('changes') })
      : t('report.par', { par: formatSeconds(parTicks ?? 0), sure: isSure('parTicks') }),
    fair === false && t('report.unfair'),
    t('report.timing', { timing: t(`timing.${timingOf(slackTicks ?? 0)}`) }),
    gemParTicks && t('report.gems'),
    hasGems && gemParTicks === null && t(unproven.includes('gemParTicks') ? 'report.gems-unknown' : 'report.no-gems'),
  ];
  return parts.filter(Boolean).join(' ');
}

export function VerdictLine({
  verdict,
  level,
}: {
  verdict: VerdictSoFar | Finding;
  level: Level | null | undefined;
}): VNode {
  const { headline, tone } = wordsFor(verdict);
  return (
    <p class="verdict" role="status">
      <strong class={tone}>{t(headline)}</strong> {detailOf(verdict, level)}
    </p>
  );
}

export function describeLocation({ code, line, column }: Problem): string {
  return code === 'unreadable' ? t('report.not-loaded') : t('report.location', { line, column });
}

export function describeAtLocation(problem: Problem): string {
  return t('report.problem', { location: describeLocation(problem), message: problem.message });
}

/** Boxes over the board: each problem's cell with its line and column, and where Ricky is stopped. */
export function BoardMarks({
  problems,
  verdict,
}: {
  problems: readonly Problem[];
  verdict: VerdictSoFar | Finding;
}): VNode {
  const camera = useContext(BoardCamera);
  const stoppedAt = typeof verdict === 'string' ? null : verdict.stoppedAt;
  const marks = [
    ...problems
      .slice(0, MOST_MARKS)
      .map(({ cell, line, column, severity }) => ({ cell, text: `${line}:${column}`, kind: severity })),
    { cell: stoppedAt, text: t('report.stopped'), kind: 'error' },
  ];
  return (
    <>
      {marks.map(({ cell, text, kind }) => {
        if (!cell) return null;
        const { x: left, y: top } = onScreen(camera, cornerOf(cell));
        const sides = `${top < CELL_PX ? 'below' : ''} ${left >= BOARD_PX / 2 ? 'leftward' : ''}`;
        return (
          <div
            class={`mark ${kind} ${sides}`}
            style={{ left: `${left}px`, top: `${top}px`, '--cell': `${Math.round(CELL_PX * camera.zoom)}px` }}
          >
            <span>{text}</span>
          </div>
        );
      })}
    </>
  );
}
