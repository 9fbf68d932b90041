import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { gardenFirst, playableLevels } from '../../app/game/pack.ts';
import { awardFeats, FEATS, type Feat } from '../../app/play/feats.ts';
import { OUTFITS, type Outfit } from '../../app/play/outfits.ts';
import { byChapter, outfitsOpenedBy, shippedGemsIn, shippedIn, type Tally, tallyOf } from '../../app/play/tallies.ts';
import { MEDALS } from '../../app/profile/documents.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { worldTitle } from '../board/level-title.ts';
import { currentPack, openShippedPacks, shippedPacks } from '../host/library.ts';
import { profile, saveSettings, stored } from '../host/profile.ts';
import { FEAT_PICTURES } from '../play/news.tsx';
import { surroundings } from '../play/surroundings.ts';
import { openScreen } from '../shell/navigation.ts';
import { Page } from '../shell/page.tsx';
import { formatClock } from '../text/format.ts';
import { describeIdeaCount, ideasScreen } from './ideas-screen.tsx';

export async function logbookScreen(): Promise<VNode> {
  await openShippedPacks();
  // Feats are checked again here, since a medal can be awarded after its win, and some wins are older than feats.
  for (const pack of shippedPacks.value) awardFeats(surroundings, pack);
  return <LogbookScreen />;
}

function LogbookScreen(): VNode {
  useMusic('title');
  const pointed = useSignal<readonly [name: string, about: string]>(['', '']);
  const [packs, own] = [shippedPacks.value, currentPack.value];
  const { feats, playedTicks } = profile.read('logbook');
  const all = tallyOf(profile, packs.flatMap(playableLevels));
  const opened = outfitsOpenedBy(shippedGemsIn(profile, packs));

  const badge = (
    picture: string,
    words: readonly [string, string],
    isEarned: boolean,
    choose?: () => void,
    isWorn?: boolean,
  ): VNode => (
    <button
      type="button"
      class={isEarned ? 'key badge' : 'key badge unearned'}
      aria-label={t(isEarned ? 'logbook.earned' : 'logbook.unearned', { name: words[0] })}
      aria-pressed={isWorn}
      onFocus={() => (pointed.value = words)}
      onClick={() => isEarned && choose?.()}
    >
      <Picture name={picture} />
    </button>
  );
  const feat = (name: Feat): VNode =>
    badge(FEAT_PICTURES[name], [t(`feat.${name}`), t(`feat-about.${name}`)], feats.includes(name));
  const wear = (outfit: string) => (): void => saveSettings({ outfit });
  const worn = stored.settings.value.outfit;
  return (
    <Page title={t('title.logbook')} world="castle" class="logbook">
      <table>
        <thead>
          <tr>
            <td />
            <th>{t('logbook.solved')}</th>
            {MEDALS.map((medal) => (
              <th>
                <Picture name={`ui/medal-${medal}`} label={t(`medal.${medal}`)} />
              </th>
            ))}
            <th>{t('logbook.gems')}</th>
            <th>
              <Picture name="ui/mark-fewest" label={t('mark.fewest')} />
            </th>
            <th>{t('logbook.best-times')}</th>
          </tr>
        </thead>
        {gardenFirst(packs).map((pack) => (
          <tbody class="adventure">
            <tr>
              <th scope="rowgroup" colSpan={MEDALS.length + 5}>
                {pack.name}
              </th>
            </tr>
            {byChapter(shippedIn(pack)).map(({ chapter, levels }) => (
              <Row name={worldTitle(chapter)} tally={tallyOf(profile, levels)} />
            ))}
          </tbody>
        ))}
        {!packs.includes(own) && (
          <tbody>
            <Row name={own.name} tally={tallyOf(profile, playableLevels(own))} />
          </tbody>
        )}
        <tfoot>
          <Row name={t('logbook.played', { time: formatClock(playedTicks) })} tally={all} />
        </tfoot>
      </table>
      <header>
        <h2>
          {t('logbook.feats', { count: FEATS.filter((each) => feats.includes(each)).length, total: FEATS.length })}
        </h2>
        <button
          type="button"
          class="key"
          data-initial
          onFocus={() => (pointed.value = [describeIdeaCount(), t('ideas.about')])}
          onClick={() => openScreen(ideasScreen())}
        >
          <Picture name="ui/idea" /> {describeIdeaCount()}
        </button>
      </header>
      <div class="badges">{FEATS.map(feat)}</div>
      <h2>{t('logbook.outfits')}</h2>
      <div class="badges">
        {badge('ricky/idle-1', [t('outfit.explorer'), t('logbook.wear')], true, wear(''), worn === '')}
        {(Object.keys(OUTFITS) as Outfit[]).map((outfit) => {
          const about = opened.includes(outfit)
            ? t('logbook.wear')
            : t('logbook.needs-gems', { count: OUTFITS[outfit] });
          return badge(
            `outfits/${outfit}/idle-1`,
            [t(`outfit.${outfit}`), about],
            opened.includes(outfit),
            wear(outfit),
            worn === outfit,
          );
        })}
      </div>
      <div class="details" role="status">
        <div>
          <h2>{pointed.value[0] || t('title.logbook')}</h2>
          <p class="dim">{pointed.value[1]}</p>
        </div>
      </div>
    </Page>
  );
}

function Row({
  name,
  tally: { won, levelCount, medals, gems, gemCount, fewest, puzzleCount, bestTicks },
}: {
  name: string;
  tally: Tally;
}): VNode {
  const share = (count: number, total: number): VNode => (
    <td class={count === total && total > 0 ? 'good' : ''}>{total > 0 && t('common.of', { count, total })}</td>
  );
  return (
    <tr>
      <th dir="auto">{name}</th>
      {share(won, levelCount)}
      {MEDALS.map((medal) => (
        <td>{medals[medal] || '-'}</td>
      ))}
      {share(gems, gemCount)}
      {share(fewest, puzzleCount)}
      <td>{bestTicks > 0 ? formatClock(bestTicks) : '-'}</td>
    </tr>
  );
}
