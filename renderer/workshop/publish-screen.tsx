import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { chosenIn, isShippedId, type Pack, type PackFile } from '../../app/game/pack.ts';
import { barsPublishing } from '../../app/solver/verdict.ts';
import { t } from '../../app/text/catalogue.ts';
import { host } from '../host/host.ts';
import { livePack } from '../host/library.ts';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { tell } from '../shell/notices.tsx';
import { Page } from '../shell/page.tsx';
import { isolated } from '../text/format.ts';
import { editLevel, editPackDetails } from './open-editor.tsx';
import type { VerdictSoFar } from './solver-answers.ts';
import { useVerdicts } from './use-verdicts.ts';
import { wordsFor } from './verdict.tsx';

const MOST_LISTED = 5;

const isInTheWay = (verdict: VerdictSoFar): boolean =>
  typeof verdict === 'string' ? verdict !== 'thinking' : barsPublishing(verdict.verdict);

/** Checks every level of a pack, and then saves it as a game of its own. */
export function PublishScreen({ packId }: { packId: string }): VNode {
  const pack = livePack(packId).value;
  const verdicts = useVerdicts(pack.files);
  const judged = pack.files.map((file, index) => ({ file, verdict: verdicts[index] as VerdictSoFar }));
  const barred = judged.filter(({ verdict }) => isInTheWay(verdict));
  const unproven = judged.filter(({ verdict }) => typeof verdict !== 'string' && verdict.verdict === 'unknown');
  const done = verdicts.filter((verdict) => verdict !== 'thinking').length;
  const isReady = done > 0 && done === verdicts.length && barred.length === 0;

  // He may ask while the levels are still being checked.
  const isWanted = useSignal(false);
  useEffect(() => {
    if (barred.length > 0) isWanted.value = false;
    if (!isWanted.value || !isReady) return;
    void host
      .request('export-game', packId)
      .then(tell)
      .finally(() => (isWanted.value = false));
  }, [isWanted.value, isReady, barred.length]);
  const status = (): [tone: string, words: string] => {
    if (verdicts.length === 0) return ['bad', pack.problem ?? t('workshop.empty')];
    if (barred.length > 0) return ['bad', t('publish.refused', { count: barred.length })];
    if (!isReady) return ['dim', t('publish.checking', { done, count: verdicts.length })];
    if (isWanted.value) return ['dim', t('publish.busy')];
    return unproven.length > 0 ? ['doubt', t('publish.unproven')] : ['good', t('publish.ready')];
  };
  const [tone, words] = status();
  return (
    <Page title={t('publish.title')} world={pack.files[0]?.chapter.world} class="publish large-print">
      <h2 dir="auto">{pack.name}</h2>
      {pack.author && <p class="dim">{t('pack.by', { author: isolated(pack.author) })}</p>}
      <p>{t('publish.about')}</p>
      <p class={tone} role="status">
        {words}
      </p>
      <Menu
        items={[
          // The first place is never empty, so the cursor keeps it.
          ...(barred.length === 0 && verdicts.length > 0
            ? [{ label: t('publish.save'), run: () => (isWanted.value = true) }]
            : []),
          ...[...barred, ...unproven].slice(0, MOST_LISTED).map(({ file, verdict }) => toMend(pack, file, verdict)),
          !pack.isReadOnly &&
            !pack.isGuest &&
            !isShippedId(packId) && { label: t('workshop.details'), run: () => editPackDetails(packId) },
        ]}
      />
    </Page>
  );
}

function toMend(pack: Pack, file: PackFile, verdict: VerdictSoFar): MenuItem {
  const { fileName, level, number, problems } = file;
  return {
    label: fileName,
    detail: [level?.name && isolated(level.name), t(wordsFor(verdict).headline)].filter(Boolean).join(': '),
    run: () => (number === null ? tell(problems.map(({ message }) => message)) : void editLevel(chosenIn(pack, file))),
  };
}
