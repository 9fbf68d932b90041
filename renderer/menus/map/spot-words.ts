import type { Pack } from '../../../app/game/pack.ts';
import { nodesByNumber } from '../../../app/game/pack-paths.ts';
import { isBegun } from '../../../app/play/half-done.ts';
import { isReached, type Layout, type Spot } from '../../../app/play/map/pages.ts';
import { linesOf } from '../../../app/play/map/talk.ts';
import { usualModeOf } from '../../../app/play/play-mode.ts';
import { bestOn, recordOn } from '../../../app/play/records.ts';
import { earnedEnding } from '../../../app/play/story.ts';
import { isOpen, type LevelStanding } from '../../../app/play/unlocking.ts';
import { t } from '../../../app/text/catalogue.ts';
import { levelTitle, worldTitle } from '../../board/level-title.ts';
import { profile } from '../../host/profile.ts';
import { describeBest } from '../../play/medal.tsx';
import { describeChanges } from '../../play/puzzle-marks.tsx';
import { formatSeconds } from '../../text/format.ts';

export interface SpotWords {
  /** What a screen reader calls it. */
  readonly label: string;
  readonly title: string;
  readonly detail: string;
  readonly speech?: string;
}

export function wordsFor(pack: Pack, layout: Layout, spot: Spot): SpotWords {
  const named = (title: string, detail: string): SpotWords => ({ label: title, title, detail });
  switch (spot.kind) {
    case 'level': {
      const { entry } = spot;
      const label = `${entry.number} ${isOpen(entry) ? levelTitle(entry) : t('map.tile-locked')}`;
      if (!isOpen(entry)) return { label, title: t('map.locked'), detail: describeLock(pack, entry) };
      const progress = describeProgress(entry);
      const detail = entry.role === 'main' ? progress : t('map.aside', { role: entry.role, progress });
      return { label, title: levelTitle(entry), detail };
    }
    case 'oddity': {
      const name = layout.place?.name ?? 'island';
      return named(t(`oddity.${name}`), t(`oddity.${name}-detail`));
    }
    case 'inhabitant': {
      const lines = linesOf(spot.name, layout, earnedEnding(profile, pack) !== undefined);
      return { ...named(t(`inhabitant.${spot.name}`), ''), speech: lines.map((line) => t(line)).join('\n') };
    }
    case 'gate':
      return named(worldTitle(spot.to.chapter), t(isReached(spot.to) ? 'map.gate-open' : 'map.gate-shut'));
  }
}

function describeLock(pack: Pack, { number, role }: LevelStanding): string {
  const after = role === 'main' && !pack.graph?.hasPaths ? [] : (nodesByNumber(pack.graph).get(number)?.after ?? []);
  const numbers = after.toSorted((a, b) => a - b).slice(0, 9);
  return after.length > 0
    ? t('map.opens-after', { count: after.length, numbers: numbers.join(', ') })
    : t('map.win-first');
}

function describeProgress({ level, standing }: LevelStanding): string {
  if (usualModeOf(level) === 'puzzle') {
    const { changes, parChanges } = recordOn(profile, level);
    if (isBegun(profile, level)) return t('map.half-done');
    if (standing === 'won') return changes === null ? t('mark.solved') : describeChanges(changes, parChanges);
  }
  const best = bestOn(profile, level);
  if (!best) return t(standing === 'won' ? 'map.won' : 'map.no-time');
  const values = { best: describeBest(best), par: formatSeconds(best.parTicks ?? 0) };
  return t(best.parTicks ? 'map.best-and-par' : 'map.best', values);
}
