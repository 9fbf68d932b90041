import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { chosenIn, type Pack, type PackFile } from '../../app/game/pack.ts';
import { WIDE_VIEW_SIZE } from '../../app/host/bridge.ts';
import { filesInSight } from '../../app/play/unlocking.ts';
import type { Figures } from '../../app/solver/check-level.ts';
import { t } from '../../app/text/catalogue.ts';
import { timingOf } from '../../app/workshop/difficulty.ts';
import { levelWords } from '../board/level-title.ts';
import { livePack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { useInView } from '../shell/use-in-view.ts';
import { formatSeconds } from '../text/format.ts';
import { DifficultyChart } from './difficulty-chart.tsx';
import { editLevel } from './open-editor.tsx';
import type { VerdictSoFar } from './solver-answers.ts';
import { useVerdicts } from './use-verdicts.ts';
import { wordsFor } from './verdict.tsx';

/** Rows are rendered in batches of this many, and only near the visible part of the list. */
const BATCH_ROWS = 25;

/** Every level of a pack with its verdict and figures, filled in as the solver gets to them. */
export function PackReport({ packId }: { packId: string }): VNode {
  const pack = livePack(packId).value;
  const files = useMemo(() => filesInSight(profile, pack), [pack]);
  const verdicts = useVerdicts(files);
  const counts = {
    count: verdicts.length,
    done: verdicts.filter((verdict) => verdict !== 'thinking').length,
    won: verdicts.filter((verdict) => typeof verdict !== 'string' && verdict.verdict === 'beatable').length,
  };
  const starts = Array.from({ length: Math.ceil(verdicts.length / BATCH_ROWS) }, (_, batch) => batch * BATCH_ROWS);
  return (
    <Screen label={t('workshop.report')} class="workshop pack-report" size={WIDE_VIEW_SIZE}>
      <p class="report-summary">{pack.problem ?? t('pack-report.summary', counts)}</p>
      <DifficultyChart verdicts={verdicts} />
      <div class="report-row dim" aria-hidden="true">
        <span />
        <span>{t('field.name')}</span>
        <span>{t('pack-report.verdict')}</span>
        <span>{t('pack-report.par')}</span>
        <span>{t('chart.timing')}</span>
        <span>{t('pack-report.changes')}</span>
      </div>
      <div class="scrolls">
        {starts.map((start) => (
          <Batch
            key={start}
            pack={pack}
            files={files}
            start={start}
            verdicts={verdicts.slice(start, start + BATCH_ROWS)}
          />
        ))}
      </div>
      <header class="top-bar">
        <h1 dir="auto">{pack.name}</h1>
        <BackButton />
      </header>
    </Screen>
  );
}

interface BatchProps {
  readonly pack: Pack;
  readonly files: readonly PackFile[];
  readonly start: number;
  readonly verdicts: readonly VerdictSoFar[];
}

function Batch({ pack, files, start, verdicts }: BatchProps): VNode {
  const [batch, isInView] = useInView<HTMLDivElement>();
  return (
    <div ref={batch} class="report-batch" style={{ '--rows': verdicts.length }}>
      {(isInView || start === 0) &&
        verdicts.map((verdict, index) => <Row pack={pack} file={files[start + index] as PackFile} verdict={verdict} />)}
    </div>
  );
}

function Row({ pack, file, verdict }: { pack: Pack; file: PackFile; verdict: VerdictSoFar }): VNode {
  const { headline, tone } = wordsFor(verdict);
  const figure = (name: keyof Figures, bound: string, format: (value: number) => string = String): string => {
    const value = typeof verdict === 'string' ? null : verdict[name];
    if (typeof verdict === 'string' || typeof value !== 'number') return '';
    return (verdict.unproven.includes(name) ? bound : '') + format(value);
  };
  return (
    <button type="button" class="report-row" onClick={() => file.number !== null && editLevel(chosenIn(pack, file))}>
      <span class="dim">{file.number ?? '?'}</span>
      <span dir="auto">{(file.level && levelWords(file.level, 'name')) || file.fileName}</span>
      <span class={tone}>{t(headline)}</span>
      <span>{figure('parTicks', '≤', formatSeconds)}</span>
      <span>{figure('slackTicks', '', (ticks) => t(`timing.${timingOf(ticks)}`))}</span>
      <span>{figure('changes', '≤')}</span>
    </button>
  );
}
