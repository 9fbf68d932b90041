import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { worldOf } from '../../../app/game/campaign.ts';
import { BOARD_PX } from '../../../app/game/rules.ts';
import {
  isReached,
  type Layout,
  layoutOf,
  type MapPage,
  pagesOf,
  type Spot,
  spotToward,
} from '../../../app/play/map/pages.ts';
import { usualModeOf } from '../../../app/play/play-mode.ts';
import { earnedEnding, sceneDueBefore, sceneInto, unlessTold } from '../../../app/play/story.ts';
import { tallyOf } from '../../../app/play/tallies.ts';
import { furthestReached, isOpen, type LevelStanding, noteFound, standingsIn } from '../../../app/play/unlocking.ts';
import { type TextId, t } from '../../../app/text/catalogue.ts';
import { useMusic } from '../../audio/music.ts';
import { playSound } from '../../audio/sounds.ts';
import { worldTitle } from '../../board/level-title.ts';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { currentPack } from '../../host/library.ts';
import { profile } from '../../host/profile.ts';
import { isDirection } from '../../input/controls.ts';
import { isForFingers } from '../../input/hands.ts';
import { Shortcut } from '../../input/key-cap.tsx';
import type { PressHandler } from '../../input/presses.ts';
import { Marks } from '../../play/puzzle-marks.tsx';
import { watchBestItem } from '../../play/time-trial.tsx';
import { Choice } from '../../shell/choice.tsx';
import { Menu, type MenuItem } from '../../shell/menu.tsx';
import { BackButton, Page } from '../../shell/page.tsx';
import { Screen } from '../../shell/screen.tsx';
import { tellScene } from '../../story/scene-screen.tsx';
import { keepItem } from '../../workshop/keeping.ts';
import { lastPractised } from '../../workshop/practice-screen.tsx';
import { fetchPlaces, MapPicture } from './map-picture.tsx';
import { playFromMap } from './open-map.tsx';
import { SpotButton } from './spot-button.tsx';
import { type SpotWords, wordsFor } from './spot-words.ts';
import { MapVisit } from './visit.ts';

const THUMBNAIL_PX = 32;
const SPEECH_PX = 220;

/** Only the screen in front is mounted, so a visit is kept by the props that the map was opened with. */
const visits = new WeakMap<object, MapVisit>();

export function WorldMap({ atOpening }: { atOpening: readonly LevelStanding[] }): VNode {
  const visit = visits.get(atOpening) ?? new MapVisit(atOpening);
  visits.set(atOpening, visit);
  const pack = currentPack.value;
  const pages = pagesOf(pack, standingsIn(profile, pack));
  useState(() => {
    visit.resume(pack, pages, lastPractised.peek());
    lastPractised.value = undefined;
  });
  useEffect(() => tellScene(unlessTold(profile, earnedEnding(profile, pack))), []);
  useEffect(fetchPictures, [pack]);
  // Its files can be taken away while the map is open.
  if (pages.length > 0) return <OpenPage visit={visit} pages={pages} />;
  return (
    <Page title={t('adventures.map')}>
      <p>{pack.problem ?? t('adventure.no-levels', { name: pack.name })}</p>
    </Page>
  );
}

export function fetchPictures(): void {
  const pack = currentPack.value;
  fetchPlaces(pagesOf(pack, standingsIn(profile, pack)));
}

function OpenPage({ visit, pages }: { visit: MapVisit; pages: readonly MapPage[] }): VNode {
  const pack = currentPack.value;
  const index = Math.min(visit.cursor.value?.page ?? 0, pages.length - 1);
  const layout = layoutOf(pack, pages, index);
  const pointed = layout.spots.find(({ id }) => id === visit.cursor.value?.spot) ?? usualSpot(layout);
  const [initial] = useState(pointed?.id);
  const standings = layout.levels.map(({ standing, secrecy }) => `${standing} ${secrecy}`).join();
  const { scene, hasNews } = useMemo(() => visit.sceneOf(pack, index, layout, pointed?.id), [pack, index, standings]);
  useEffect(() => void (hasNews && playSound(layout.place ? 'robot-glad' : 'door-open')), [scene]);
  useMusic(layout.place && isReached(layout) ? layout.place.name : 'title');

  const board = useRef<HTMLDivElement>(null);
  const focus = (spot: Spot | undefined): void =>
    [...(board.current?.querySelectorAll('button') ?? [])].find(({ dataset }) => dataset.spot === spot?.id)?.focus();
  // A gate's button goes with its page, and would take the cursor with it.
  useLayoutEffect(() => void (document.activeElement?.closest('main :is(button, dialog)') || focus(pointed)), [index]);

  const actionOf = (spot: Spot | undefined): MenuItem | undefined => {
    const item = (label: TextId, run: () => void): MenuItem => ({ label: t(label), run });
    if (spot?.kind === 'level' && isOpen(spot.entry)) return item('title.play', () => playFromMap(spot.entry));
    if (spot?.kind === 'oddity') return item('map.look', () => noteFound(profile, pack, spot.entry));
    if (spot?.kind !== 'gate' || !isReached(spot.to)) return undefined;
    return item('map.go-through', () => {
      const first = spot.to.levels.find(isOpen);
      visit.turnTo(pages.indexOf(spot.to), spot.id === 'on' ? 'back' : 'on');
      tellScene(first && sceneDueBefore(profile, pack, first));
    });
  };
  const onPress: PressHandler = ({ action, isRepeat }) => {
    if (action === 'hint' && !isRepeat) extraFor(pointed)?.run();
    const isOnSpot = board.current?.contains(document.activeElement);
    const next = isDirection(action) && isOnSpot && pointed ? spotToward(layout, pointed, action) : undefined;
    if (next) playSound('menu-move');
    if (next) focus(next);
    return action === 'hint' || next !== undefined;
  };

  const words = pointed && wordsFor(pack, layout, pointed);
  return (
    <Screen label={t('adventures.map')} class="world-map split" onPress={onPress}>
      <div ref={board} class={`over-board ${layout.place ? 'drawn' : 'islands'}`}>
        <MapPicture scene={scene} goal={pointed?.id} />
        {layout.spots.map((spot) => (
          <SpotButton
            key={`${index} ${spot.id}`}
            spot={spot}
            words={wordsFor(pack, layout, spot)}
            isPointedAt={spot === pointed}
            isInitial={spot.id === initial}
            onPoint={() => (visit.cursor.value = { page: index, spot: spot.id })}
            onChoose={actionOf(spot)?.run}
          />
        ))}
        {pointed && words?.speech && !isForFingers.value && <Speech spot={pointed} text={words.speech} />}
      </div>
      <div class="side">
        <MapBar layout={layout} isLast={index === pages.length - 1} />
        <Details spot={pointed} words={words} />
        {isForFingers.value && words?.speech && <p class="spoken large-print">{words.speech}</p>}
        {isForFingers.value && <Menu items={[actionOf(pointed)]} />}
      </div>
      <header class="top-bar">
        <h1 class="unseen">{pack.name}</h1>
        <Choice
          label=""
          options={pages.map((page, each) => [each, worldTitle(page.chapter)] as const)}
          value={index}
          onChange={(page) => visit.turnTo(page)}
        />
        <BackButton />
      </header>
    </Screen>
  );
}

/** The first level that is waiting to be solved, or else the first. */
function usualSpot({ spots }: Layout): Spot | undefined {
  const levels = spots.filter((spot) => spot.kind === 'level');
  return (
    levels.find((spot) => 'entry' in spot && ['next', 'open'].includes(spot.entry.standing)) ?? levels[0] ?? spots[0]
  );
}

function Speech({ spot: { centre }, text }: { spot: Spot; text: string }): VNode {
  const left = Math.min(Math.max(centre.x - 24, 4), BOARD_PX - SPEECH_PX - 4);
  const style = {
    left: `${left}px`,
    bottom: `${BOARD_PX - centre.y + 27}px`,
    maxWidth: `${SPEECH_PX}px`,
    '--tail': `${centre.x - left}px`,
  };
  return (
    <p class="speech" style={style} aria-hidden="true">
      {text}
    </p>
  );
}

function MapBar({ layout: { levels }, isLast }: { layout: Layout; isLast: boolean }): VNode {
  const pack = currentPack.value;
  const [first, tally] = [levels.find(({ role }) => role === 'main'), tallyOf(profile, levels)];
  const scene = first && first.number <= furthestReached(profile, pack) && sceneInto(pack, first);
  const keep = keepItem(pack);
  const ending = isLast && earnedEnding(profile, pack);
  return (
    <div class="map-bar">
      <p>
        {t('adventures.solved', { won: tally.won, count: tally.levelCount })}
        {tally.gemCount > 0 && t('map.gems', { count: tally.gems })}
      </p>
      {keep && (
        <button type="button" class="key" onClick={keep.run}>
          {keep.label}
        </button>
      )}
      {scene && (
        <button type="button" class="key" onClick={() => tellScene(scene)}>
          {t('map.story')}
        </button>
      )}
      {ending && (
        <button type="button" class="key" onClick={() => tellScene(ending)}>
          {t('map.ending')}
        </button>
      )}
    </div>
  );
}

/** What a won level offers besides playing it again. */
function extraFor(spot: Spot | undefined): MenuItem | undefined {
  if (spot?.kind !== 'level' || spot.entry.standing !== 'won') return undefined;
  const { entry } = spot;
  if (usualModeOf(entry.level) !== 'puzzle') return watchBestItem(entry.level);
  return { label: t('trial.title'), run: () => playFromMap(entry, 'time-trial') };
}

function Details({ spot, words }: { spot: Spot | undefined; words: SpotWords | undefined }): VNode {
  const extra = extraFor(spot);
  const entry = spot?.kind === 'level' && isOpen(spot.entry) ? spot.entry : undefined;
  return (
    <div class="details large-print">
      {entry && <Thumbnail level={entry.level} world={worldOf(entry)} sizePx={THUMBNAIL_PX} />}
      <div>
        <h2 dir="auto">{words?.title}</h2>
        <p class="dim">{words?.detail}</p>
      </div>
      {entry?.standing === 'won' && usualModeOf(entry.level) === 'puzzle' && <Marks level={entry.level} />}
      {extra && (
        <button type="button" class="key" onClick={extra.run}>
          <Shortcut action="hint" /> {extra.label}
        </button>
      )}
    </div>
  );
}
