import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { worldOf } from '../../app/game/campaign.ts';
import type { Point } from '../../app/game/geometry.ts';
import type { PackLevel } from '../../app/game/pack.ts';
import { isBegun } from '../../app/play/half-done.ts';
import { type PracticeMode, usualModeOf } from '../../app/play/play-mode.ts';
import { bestOn, completeRecords, medalOn, recordOn } from '../../app/play/records.ts';
import { earnedEnding, sceneDueBefore, sceneInto, unlessTold } from '../../app/play/story.ts';
import { byChapter, tallyOf } from '../../app/play/tallies.ts';
import {
  furthestReached,
  type LevelStanding,
  onwardFrom,
  type Standing,
  standingsIn,
} from '../../app/play/unlocking.ts';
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
import { describeChanges, Marks } from '../play/puzzle-marks.tsx';
import { surroundings } from '../play/surroundings.ts';
import { watchBestItem } from '../play/time-trial.tsx';
import { Choice } from '../shell/choice.tsx';
import { Menu, type MenuItem } from '../shell/menu.tsx';
import { openScreen } from '../shell/navigation.ts';
import { tell } from '../shell/notices.tsx';
import { BackButton } from '../shell/page.tsx';
import { Screen } from '../shell/screen.tsx';
import { tellScene } from '../story/scene-screen.tsx';
import { formatSeconds } from '../text/format.ts';
import { lastPractised, practiceScreen } from '../workshop/practice-screen.tsx';

const STOPS = { aRow: 5, aPage: 15, sizePx: 54 };

/** The number of the level that the cursor is on, or 0 if the map has just been opened. */
const pointedAt = signal(0);

const isOpen = ({ standing }: LevelStanding): boolean => standing !== 'locked';

/** Opens the current pack's map, and over it a level if one is given. */
export function openMap(entry?: PackLevel): void {
  const pack = currentPack.value;
  const [first] = standingsIn(profile, pack);
  if (!first) {
    tell(pack.problem ?? t('adventure.no-levels', { name: pack.name }));
    return;
  }
  lastPractised.value = undefined;
  pointedAt.value = 0;
  void completeRecords(
    surroundings,
    pack.files.flatMap(({ level }) => level ?? []),
  );
  openScreen(<WorldMap />);
  if (entry) play(entry);
  else tellScene(sceneDueBefore(profile, pack, first));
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
    const onward = last && isBegun(profile, last.level) ? last : onwardFrom(profile, pack, last?.number ?? 0);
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
  const scene = first && first.number <= furthestReached(profile, pack) && sceneInto(pack, first);
  const ending = pageIndex === pages.length - 1 && earnedEnding(profile, pack);
  return (
    <Screen
      label={t('adventures.map')}
      class="world-map split"
      onPress={({ action, isRepeat }) => {
        if (action === 'hint' && !isRepeat) extraFor(pointed)?.run();
        return action === 'hint';
      }}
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
  const isPuzzle = usualModeOf(level) === 'puzzle';
  const isUnderWay = isOpen(entry) && isBegun(profile, level);
  return (
    <button
      type="button"
      class={`item tile stop ${standing}`}
      style={{ left: `${at.x}px`, top: `${at.y}px` }}
      aria-label={`${number} ${isOpen(entry) ? levelTitle(entry) : t('map.tile-locked')}`}
      aria-description={describeProgress(entry)}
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
        {isPuzzle ? standing === 'won' && <Marks level={level} /> : <MedalPicture won={medalOn(profile, level)} />}
      </span>
      {isUnderWay && (
        <span class="tile-begun">
          <Picture name="ui/begun" label={t('map.begun')} />
        </span>
      )}
    </button>
  );
}

function play(entry: PackLevel, mode?: PracticeMode): void {
  const pack = currentPack.value;
  const open = (): void => openScreen(practiceScreen(livePack(pack.id), entry.fileName, mode));
  tellScene(sceneDueBefore(profile, pack, entry), open);
}

/** What a won level offers besides playing it again. */
function extraFor(entry: LevelStanding | undefined): MenuItem | undefined {
  if (entry?.standing !== 'won') return undefined;
  if (usualModeOf(entry.level) !== 'puzzle') return watchBestItem(entry.level);
  return { label: t('trial.title'), run: () => play(entry, 'time-trial') };
}

const WITHOUT_A_TIME: Readonly<Record<Standing, TextId>> = {
  won: 'map.won',
  next: 'map.no-time',
  open: 'map.no-time',
  locked: 'map.win-first',
};

function describeProgress(entry: LevelStanding): string {
  const { level, standing } = entry;
  if (usualModeOf(level) === 'puzzle' && isOpen(entry)) {
    const { changes, parChanges } = recordOn(profile, level);
    if (isBegun(profile, level)) return t('map.half-done');
    if (standing === 'won') return changes === null ? t('mark.solved') : describeChanges(changes, parChanges);
  }
  const best = bestOn(profile, level);
  if (!best) return t(WITHOUT_A_TIME[standing]);
  const values = { best: describeBest(best), par: formatSeconds(best.parTicks ?? 0) };
  return t(best.parTicks ? 'map.best-and-par' : 'map.best', values);
}

function Details({ entry }: { entry: LevelStanding | undefined }): VNode {
  const extra = extraFor(entry);
  return (
    <div class="details large-print">
      <div>
        <h2 dir="auto">{entry && isOpen(entry) ? levelTitle(entry) : t('map.locked')}</h2>
        <p class="dim">{entry && describeProgress(entry)}</p>
      </div>
      {extra && (
        <button type="button" class="key" onClick={extra.run}>
          <Shortcut action="hint" /> {extra.label}
        </button>
      )}
    </div>
  );
}
