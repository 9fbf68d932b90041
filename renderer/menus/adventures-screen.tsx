import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { CAMPAIGN_ID, gardenFirst, type Pack, type PackName, playableLevels } from '../../app/game/pack.ts';
import { firstPastime } from '../../app/play/recent.ts';
import { savedRuns } from '../../app/play/saved-runs.ts';
import { openingOf } from '../../app/play/story.ts';
import { tallyOf } from '../../app/play/tallies.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { choosePack, currentPack, openShippedPacks, packNames, shippedPacks } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { loadLazyScreens } from '../shell/lazy-screen.tsx';
import { Page } from '../shell/page.tsx';
import { keepPack } from '../workshop/keeping.ts';
import { openMap } from './map/open-map.tsx';
import { continueAdventure, newAdventure } from './start-adventure.tsx';

export async function adventuresScreen(): Promise<VNode> {
  loadLazyScreens();
  await openShippedPacks();
  return <AdventuresScreen />;
}

function AdventuresScreen(): VNode {
  useMusic('title');
  const { lastPack } = profile.read('logbook');
  const ids = packNames.value.map(({ id }) => id);
  const isChosen = currentPack.value.id !== CAMPAIGN_ID || lastPack !== '';
  const initialId = isChosen ? currentPack.value.id : firstPastime(ids).pack;
  useEffect(() => document.activeElement?.closest('section')?.scrollIntoView({ block: 'nearest' }), []);
  return (
    <Page title={t('title.adventures')} class="adventures">
      <div class="scrolls">
        {gardenFirst(packNames.value).map((name) => (
          <Card
            key={name.id}
            name={name}
            pack={shippedPacks.value.find(({ id }) => id === name.id)}
            isInitial={name.id === initialId}
          />
        ))}
      </div>
    </Page>
  );
}

interface CardProps {
  readonly name: PackName;
  /** Only shipped packs are read before they are chosen, since a player's may hold thousands of levels. */
  readonly pack: Pack | undefined;
  readonly isInitial: boolean;
}

function Card({ name: { id, name, author, about, isGuest }, pack, isInitial }: CardProps): VNode {
  const [opening, tally] = [pack && openingOf(pack), pack && tallyOf(profile, playableLevels(pack))];
  const way = (label: string, go: () => unknown, isFirst = false): VNode => (
    <button
      type="button"
      class="item"
      aria-label={t('adventures.way', { way: label, pack: name })}
      data-initial={(isFirst && isInitial) || undefined}
      onClick={async () => {
        await choosePack(id);
        if (profile.read('logbook').lastPack !== id) profile.checkpoint({ to: 'logbook', logbook: { lastPack: id } });
        go();
      }}
    >
      {label}
    </button>
  );
  return (
    <section class="card" aria-current={id === currentPack.value.id}>
      {opening && (
        <div class="cover">
          <Picture name={`story/${opening}`} />
        </div>
      )}
      <header>
        <h2 dir="auto">{name}</h2>
        {tally && <span class="dim">{t('adventures.solved', { won: tally.won, count: tally.levelCount })}</span>}
        {isGuest && <span class="doubt">{t('share.guest')}</span>}
      </header>
      {(author || about) && (
        <p dir="auto">
          {author && <span class="dim">{t('pack.by', { author })} </span>}
          {about}
        </p>
      )}
      <div class="ways">
        {way(t('adventures.map'), () => openMap(), true)}
        {way(t('adventures.three-lives'), newAdventure)}
        {savedRuns(profile, id).length > 0 && way(t('common.continue'), continueAdventure)}
        {isGuest && way(t('share.keep'), () => keepPack(id))}
      </div>
    </section>
  );
}
