import type { PackLevel } from '../../../app/game/pack.ts';
import type { PracticeMode } from '../../../app/play/play-mode.ts';
import { completeRecords } from '../../../app/play/records.ts';
import { sceneDueBefore } from '../../../app/play/story.ts';
import { standingsIn } from '../../../app/play/unlocking.ts';
import { t } from '../../../app/text/catalogue.ts';
import { currentPack, livePack } from '../../host/library.ts';
import { profile } from '../../host/profile.ts';
import { surroundings } from '../../play/surroundings.ts';
import { lazyScreen } from '../../shell/lazy-screen.tsx';
import { openScreen } from '../../shell/navigation.ts';
import { tell } from '../../shell/notices.tsx';
import { tellScene } from '../../story/scene-screen.tsx';
import { lastPractised, practiceScreen } from '../../workshop/practice-screen.tsx';

const WorldMap = lazyScreen('adventures.map', async () => (await import('./world-map.tsx')).WorldMap);

/** By then the level that covers the map has its own pictures. */
const FETCH_AFTER_MS = 4000;

/** Opens the current pack's map, and over it a level if one is given. */
export function openMap(entry?: PackLevel): void {
  const pack = currentPack.value;
  const levels = standingsIn(profile, pack);
  const [first] = levels;
  if (!first) {
    tell(pack.problem ?? t('adventure.no-levels', { name: pack.name }));
    return;
  }
  lastPractised.value = undefined;
  void completeRecords(
    surroundings,
    pack.files.flatMap(({ level }) => level ?? []),
  );
  openScreen(<WorldMap atOpening={levels} />);
  if (entry) playFromMap(entry);
  else tellScene(sceneDueBefore(profile, pack, first));
}

/** So that the map is whole when he comes out of the level. If this fails, the map asks again. */
function fetchMapSoon(): void {
  const fetchMap = async (): Promise<void> => (await import('./world-map.tsx')).fetchPictures();
  setTimeout(() => fetchMap().catch(() => {}), FETCH_AFTER_MS);
}

export function playFromMap(entry: PackLevel, mode?: PracticeMode): void {
  const pack = currentPack.value;
  const open = (): void => {
    openScreen(practiceScreen(livePack(pack.id), entry.fileName, mode, true));
    fetchMapSoon();
  };
  tellScene(sceneDueBefore(profile, pack, entry), open);
}
