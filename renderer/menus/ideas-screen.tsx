import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { describeIdea, IDEA_IDS, type IdeaId, isIdeaId, nameOfIdea } from '../../app/game/ideas/table.ts';
import { ideasInLogbook, momentOf } from '../../app/play/idea-moments.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { levelTitle } from '../board/level-title.ts';
import { profile } from '../host/profile.ts';
import { IdeaList } from '../play/idea-list.tsx';
import { puzzlesScreenAbout } from '../puzzles/puzzles-screen.tsx';
import { openScreen } from '../shell/navigation.ts';
import { Page } from '../shell/page.tsx';
import { rich } from '../text/rich.ts';
import { MomentScene, startOfMoment } from '../watch/moment-scene.tsx';
import { WatchScreen } from '../watch/watch-screen.tsx';

export function describeIdeaCount(): string {
  return t('ideas.count', { count: ideasInLogbook(profile).length, total: IDEA_IDS.length });
}

/** The logbook's page of ideas. It opens at the one that he found last. */
export function ideasScreen(): VNode {
  const latest = Object.keys(profile.read('ideas').found).findLast(isIdeaId);
  return <IdeasScreen chosen={signal(latest)} />;
}

function IdeasScreen({ chosen }: { chosen: Signal<IdeaId | undefined> }): VNode {
  useMusic('title');
  const found = ideasInLogbook(profile);
  return (
    <Page title={describeIdeaCount()} world="castle" class="ideas">
      {chosen.value ? (
        <FoundIdea key={chosen.value} id={chosen.value} />
      ) : (
        <section class="none-found">
          <Picture name="ui/idea" />
          <p>{t('ideas.none')}</p>
        </section>
      )}
      <IdeaList
        ideas={IDEA_IDS.map((id) => (found.includes(id) ? id : null))}
        initial={chosen.value}
        isOn={(id) => id === chosen.value}
        onChoose={(id) => (chosen.value = id)}
      />
    </Page>
  );
}

function FoundIdea({ id }: { id: IdeaId }): VNode {
  const moment = useMemo(() => momentOf(profile, id), [id]);
  const leg = moment?.replay.legs[0];
  const watch = (): void =>
    moment && openScreen(<WatchScreen replay={moment.replay} isScored={false} fromTick={startOfMoment(moment)} />);
  return (
    <section class="found-idea">
      {moment && <MomentScene moment={moment} label={t('ideas.moment')} />}
      <div>
        <div role="status">
          <h2>{nameOfIdea(id)}</h2>
          <p>{describeIdea(id)}</p>
          {leg && <p class="dim clamped">{rich('ideas.found-in', { level: <bdi>{levelTitle(leg)}</bdi> })}</p>}
        </div>
        {moment && (
          <button type="button" class="key" onClick={watch}>
            {t('ideas.watch')}
          </button>
        )}
        <button type="button" class="key" onClick={() => openScreen(puzzlesScreenAbout(id))}>
          {t('ideas.more')}
        </button>
      </div>
    </section>
  );
}
