import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import type { Point } from '../../app/game/geometry.ts';
import type { PackLevel } from '../../app/game/pack.ts';
import { awardLateMedals, bestOn, gemsOn, medalOn } from '../../app/play/records.ts';
import { earnedEnding, sceneDueBefore, sceneInto, unlessTold } from '../../app/play/story.ts';
import { byChapter, gemCountOf, tallyOf } from '../../app/play/tallies.ts';
import { type LevelStanding, type Standing, standingsIn } from '../../app/play/unlocking.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { levelTitle, worldTitle } from '../board/level-title.ts';
import { inOutfit } from '../board/outfit.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { currentPack, livePack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { isForFingers } from '../input/hands.ts';
import { Shortcut } from '../input/key-cap.tsx';
import { isTap } from '../input/pointer.ts';
import { describeBest, MedalPicture } from '../play/medal.tsx';
import { surroundings } from '../play/surroundings.ts';
import { Choice } from '../shell/choice.tsx';
import { Menu } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { tellScene } from '../story/scene-screen.tsx';
import { formatSeconds } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { lastPractised, practiceScreen } from '../workshop/practice-screen.tsx';

const STOPS = { aRow: 5, aPage: 15, sizePx: 54 };

/** The number of the level that the cursor is on, or 0 if the map has just been opened. */
const pointedAt = signal(0);

const isOpen = ({ standing }: LevelStanding): boolean => standing !== 'locked';

export function openMap(): void {
  const pack = currentPack.value;
  const [first] = standingsIn(profile, pack);
  if (!first) {
    tell(pack.problem ?? t('adventure.no-levels', { name: pack.name }));
    return;
  }
  lastPractised.value = undefined;
  pointedAt.value = 0;
  void awardLateMedals(
    surroundings,
    pack.files.flatMap(({ level }) => level ?? []),
  );
  openScreen(<WorldMap />);
  tellScene(sceneDueBefore(profile, pack, first));
}

/** The road winds up from the bottom left, to and fro. */
function stopAt(index: number): Point {
  const [row, along] = [Math.floor(index / STOPS.aRow), index % STOPS.aRow];
  const column = row % 2 === 0 ? along : STOPS.aRow - 1 - along;
  return { x: 48 + 76 * column, y: 304 - 104 * row - 7 * along + (along % 2) * 10 };
}

function WorldMap(): VNode {
  const pack = currentPack.value;
  const levels = standingsIn(profile, pack);
  const pages = byChapter(levels).flatMap(({ chapter, levels: all }) =>
    Array.from({ length: Math.ceil(all.length / STOPS.aPage) }, (_, page) => ({
      chapter,
      stops: all.slice(page * STOPS.aPage, (page + 1) * STOPS.aPage),
    })),
  );
  const [initial] = useState(() => {
    const last = levels.find(({ fileName }) => fileName === lastPractised.peek());
    lastPractised.value = undefined;
    if (!last && pointedAt.peek() > 0) return pointedAt.peek();
    const onward = levels.find((each) => each.standing !== 'won' && isOpen(each) && each.number >= (last?.number ?? 0));
    pointedAt.value = (onward ?? last ?? levels.at(-1))?.number ?? 0;
    return pointedAt.peek();
  });
  const pageIndex = Math.max(
    pages.findLastIndex(({ stops }) => (stops[0]?.number ?? 0) <= pointedAt.value),
    0,
  );
  const { chapter, stops = [] } = pages[pageIndex] ?? {};
  const world = chapter?.world ?? 'meadow';
  useMusic('title');
  useEffect(() => tellScene(unlessTold(profile, earnedEnding(profile, pack))), []);

  const pointed = stops.find(({ number }) => number === pointedAt.value);
  const hero = pointed && isOpen(pointed) && stopAt(stops.indexOf(pointed));
  const road = (count: number): string =>
    stops
      .slice(0, count)
      .map((_, index) => Object.values(stopAt(index)))
      .join(' ');
  const [first, tally] = [stops[0], tallyOf(profile, stops)];
  const scene = first && stops.some(isOpen) && sceneInto(pack, first);
  const ending = pageIndex === pages.length - 1 && earnedEnding(profile, pack);
  return (
    <Screen
      label={t('adventures.map')}
      class="world-map split"
      onPress={({ action }) => action === 'hint' && watchBest(pointed)}
    >
      <div class="over-board">
        <Picture name={`${world}/background-1`} />
        <svg viewBox="0 0 400 400" aria-hidden="true">
          <polyline class="verge" points={road(stops.length)} />
          <polyline class="road" points={road(stops.length)} />
          <polyline class="trodden" points={road(stops.findLastIndex(isOpen) + 1)} />
        </svg>
        {stops.map((entry, index) => (
          <Stop key={entry.fileName} entry={entry} at={stopAt(index)} isInitial={entry.number === initial} />
        ))}
        {hero && (
          <div class="traveller" style={{ left: `${hero.x - 10}px`, top: `${hero.y - STOPS.sizePx / 2 - 22}px` }}>
            <Picture name={inOutfit('ricky/idle-1')} />
          </div>
        )}
      </div>
      <div class="side">
        <div class="map-bar">
          <p>
            {t('adventures.solved', { won: tally.won, count: tally.levelCount })}
            {tally.gemCount > 0 && t('map.gems', { count: tally.gems })}
          </p>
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
        <Details entry={pointed} />
        {isForFingers.value && pointed && isOpen(pointed) && (
          <Menu items={[{ label: t('title.play'), run: () => play(pointed) }]} />
        )}
      </div>
      <header class="top-bar">
        <h1 class="unseen">{pack.name}</h1>
        <Choice
          label=""
          options={pages.map((page, index) => [index, worldTitle(page.chapter)] as const)}
          value={pageIndex}
          onChange={(index) => (pointedAt.value = pages[index]?.stops[0]?.number ?? 0)}
        />
        <BackButton />
      </header>
    </Screen>
  );
}

function Stop({ entry, at, isInitial }: { entry: LevelStanding; at: Point; isInitial: boolean }): VNode {
  const { number, level, standing } = entry;
  // A finger cannot hover, so its first tap on a stop only shows what is there.
  const wasPointedAt = useRef(false);
  const gem = gemsOn(profile, level) >= gemCountOf(entry) ? 'gem' : 'gem-missing';
  return (
    <button
      type="button"
      class={`item tile stop ${standing}`}
      style={{ left: `${at.x}px`, top: `${at.y}px` }}
      aria-label={`${number} ${isOpen(entry) ? levelTitle(entry) : t('map.tile-locked')}`}
      aria-disabled={!isOpen(entry)}
      data-initial={isInitial || undefined}
      onFocus={() => (pointedAt.value = number)}
      data-dwell
      onPointerDown={() => (wasPointedAt.current = pointedAt.peek() === number)}
      onClick={(event) => isOpen(entry) && (wasPointedAt.current || !isTap(event)) && play(entry)}
    >
      {isOpen(entry) ? (
        <Thumbnail level={level} world={worldOf(entry)} sizePx={STOPS.sizePx} />
      ) : (
        <Picture name="ui/lock" />
      )}
      <span class="tile-number">{number}</span>
      <span class="tile-badge">
        {standing === 'won' && gemCountOf(entry) > 0 && <Picture name={gem} />}
        <MedalPicture medal={medalOn(profile, level)} />
      </span>
    </button>
  );
}

function play(entry: PackLevel): void {
  const pack = currentPack.value;
  tellScene(sceneDueBefore(profile, pack, entry), () => openScreen(practiceScreen(livePack(pack.id), entry.fileName)));
}

function watchBest(entry: PackLevel | undefined): boolean {
  const replay = entry && storedReplay(bestOn(profile, entry.level)?.replay);
  if (replay) openScreen(<WatchScreen replay={replay} />);
  return true;
}

const WITHOUT_A_TIME: Readonly<Record<Standing, TextId>> = {
  won: 'map.won',
  next: 'map.no-time',
  open: 'map.no-time',
  locked: 'map.win-first',
};

function Details({ entry }: { entry: LevelStanding | undefined }): VNode {
  const best = entry && bestOn(profile, entry.level);
  const values = best && { best: describeBest(best), par: formatSeconds(best.parTicks ?? 0) };
  const times = best && t(best.parTicks ? 'map.best-and-par' : 'map.best', values);
  return (
    <div class="details large-print">
      <div>
        <h2 dir="auto">{entry && isOpen(entry) ? levelTitle(entry) : t('map.locked')}</h2>
        <p class="dim">{times ?? t(WITHOUT_A_TIME[entry?.standing ?? 'locked'])}</p>
      </div>
      {best && (
        <button type="button" class="key" onClick={() => watchBest(entry)}>
          <Shortcut action="hint" /> {t('map.watch-best')}
        </button>
      )}
    </div>
  );
}
