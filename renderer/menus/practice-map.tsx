import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { worldOf } from '../../app/game/campaign.ts';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import type { PackLevel } from '../../app/game/pack.ts';
import { bestOn, medalOn } from '../../app/play/records.ts';
import { type LevelStanding, type Standing, standingsIn } from '../../app/play/unlocking.ts';
import { type TextId, t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { levelTitle } from '../board/level-title.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { currentPack, livePack } from '../host/library.ts';
import { profile } from '../host/profile.ts';
import { KeyCap } from '../input/key-cap.tsx';
import type { PressHandler } from '../input/presses.ts';
import { LevelGrid, THUMBNAIL_PX } from '../play/level-grid.tsx';
import { describeBest, MedalPicture } from '../play/medal.tsx';
import { openScreen } from '../shell/navigation.ts';
import { Page } from '../shell/page.tsx';
import { formatSeconds } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { practiceScreen } from '../workshop/practice-screen.tsx';

/** A file's name. Kept between visits, so that the cursor is where it was left. */
const pointedAt = signal<string | undefined>(undefined);

const isOpen = ({ standing }: LevelStanding): boolean => standing !== 'locked';

export function PracticeMap(): VNode {
  useMusic('title');
  const pack = currentPack.value;
  const levels = standingsIn(profile, pack);
  const initial = pointedAt.peek() ?? (levels.find(({ standing }) => standing === 'next') ?? levels.at(-1))?.fileName;

  const onPress: PressHandler = ({ action }) => action === 'hint' && watchBest(pointedIn(levels));
  const tile = (entry: LevelStanding, isInView: boolean): VNode => (
    <button
      key={entry.fileName}
      type="button"
      class="item tile"
      aria-label={`${entry.number} ${isOpen(entry) ? levelTitle(entry) : t('map.tile-locked')}`}
      aria-disabled={!isOpen(entry)}
      data-initial={entry.fileName === initial || undefined}
      onFocus={() => {
        pointedAt.value = entry.fileName;
      }}
      onClick={() => isOpen(entry) && openScreen(practiceScreen(livePack(pack.id), entry.fileName))}
    >
      {!isOpen(entry) && <Picture name="ui/lock" />}
      {isOpen(entry) && isInView && <Thumbnail level={entry.level} world={worldOf(entry)} sizePx={THUMBNAIL_PX} />}
      <span class="tile-number">{entry.number}</span>
      <span class="tile-badge">{isInView && <MedalPicture medal={medalOn(profile, entry.level)} />}</span>
    </button>
  );
  return (
    <Page title={t('title.practice')} class="map" onPress={onPress}>
      <LevelGrid entries={levels} tile={tile} />
      <Details levels={levels} />
    </Page>
  );
}

function pointedIn(levels: readonly LevelStanding[]): LevelStanding | undefined {
  return levels.find(({ fileName }) => fileName === pointedAt.value);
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

function Details({ levels }: { levels: readonly LevelStanding[] }): VNode {
  const entry = pointedIn(levels);
  const best = entry && bestOn(profile, entry.level);
  const values = best && { best: describeBest(best), par: formatSeconds(best.parTicks ?? 0) };
  const times = best && t(best.parTicks ? 'map.best-and-par' : 'map.best', values);
  return (
    <div class="details">
      <div>
        <h2>{entry && isOpen(entry) ? levelTitle(entry) : t('map.locked')}</h2>
        <p class="dim">{times ?? t(WITHOUT_A_TIME[entry?.standing ?? 'locked'])}</p>
      </div>
      {best && (
        <button type="button" class="key" onClick={() => watchBest(entry)}>
          <KeyCap action="hint" /> {t('map.watch-best')}
        </button>
      )}
    </div>
  );
}
