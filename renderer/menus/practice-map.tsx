import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { storedReplay } from '../../app/game/formats/replay-text.ts';
import { type PackLevel, playableLevels } from '../../app/game/pack.ts';
import { Picture } from '../assets/picture.tsx';
import { useMusic } from '../audio/music.ts';
import { levelTitle } from '../board/level-title.ts';
import { Thumbnail } from '../board/thumbnail.tsx';
import { currentPack, livePack } from '../host/library.ts';
import { KeyCap } from '../input/key-cap.tsx';
import type { PressHandler } from '../input/presses.ts';
import { LevelGrid, THUMBNAIL_PX } from '../play/level-grid.tsx';
import { describeBest, MedalFor } from '../play/medal.tsx';
import { bestOn, reachedIn } from '../play/progress.ts';
import { openScreen } from '../shell/navigation.ts';
import { Page } from '../shell/page.tsx';
import { formatSeconds } from '../text/format.ts';
import { WatchScreen } from '../watch/watch-screen.tsx';
import { practiceScreen } from '../workshop/practice-screen.tsx';

/** Kept between visits, so that the cursor is where it was left. */
const pointedAt = signal<PackLevel | undefined>(undefined);

export function PracticeMap(): VNode {
  useMusic('title');
  const pack = currentPack.value;
  const levels = playableLevels(pack);
  const reached = reachedIn(pack.id, levels);
  const isOpen = ({ number, isEdited }: PackLevel): boolean => number <= reached || isEdited;
  const initial = pointedAt.peek()?.fileName ?? levels.findLast(({ number }) => number <= reached)?.fileName;

  const onPress: PressHandler = ({ action }) => action === 'hint' && watchBest();
  const tile = (entry: PackLevel, isInView: boolean): VNode => (
    <button
      key={entry.fileName}
      type="button"
      class="item tile"
      aria-label={`${entry.number} ${isOpen(entry) ? levelTitle(entry) : 'locked'}`}
      aria-disabled={!isOpen(entry)}
      data-initial={entry.fileName === initial || undefined}
      onFocus={() => {
        pointedAt.value = entry;
      }}
      onClick={() => isOpen(entry) && openScreen(practiceScreen(livePack(pack.id), entry.fileName))}
    >
      {!isOpen(entry) && <Picture name="ui/lock" />}
      {isOpen(entry) && isInView && (
        <Thumbnail grid={entry.level.grid} levelNumber={entry.number} sizePx={THUMBNAIL_PX} />
      )}
      <span class="tile-number">{entry.number}</span>
      <span class="tile-badge">{isInView && <MedalFor best={bestOn(entry.level)} />}</span>
    </button>
  );
  return (
    <Page title="Practice" class="map" onPress={onPress}>
      <LevelGrid entries={levels} tile={tile} />
      <Details isOpen={isOpen} />
    </Page>
  );
}

function watchBest(): boolean {
  const replay = pointedAt.value && storedReplay(bestOn(pointedAt.value.level)?.replay);
  if (replay) openScreen(<WatchScreen replay={replay} />);
  return true;
}

function Details({ isOpen }: { isOpen: (entry: PackLevel) => boolean }): VNode {
  const entry = pointedAt.value;
  const best = entry && bestOn(entry.level);
  const times = best && `Best ${describeBest(best)}${best.parTicks ? `, par ${formatSeconds(best.parTicks)}` : ''}`;
  return (
    <div class="details">
      <div>
        <h2>{entry && isOpen(entry) ? levelTitle(entry) : 'Locked'}</h2>
        <p class="dim">{times ?? (entry && isOpen(entry) ? 'No time yet.' : 'Win the level before it first.')}</p>
      </div>
      {best && (
        <button type="button" class="key" onClick={watchBest}>
          <KeyCap action="hint" /> Watch best
        </button>
      )}
    </div>
  );
}
