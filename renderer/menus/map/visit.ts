import { signal } from '@preact/signals';
import type { Pack } from '../../../app/game/pack.ts';
import { isBegun } from '../../../app/play/half-done.ts';
import { MapScene } from '../../../app/play/map/map-scene.ts';
import { barredIn, isReached, type Layout, type MapPage, spotIdOf } from '../../../app/play/map/pages.ts';
import { earnedEnding } from '../../../app/play/story.ts';
import { isOpen, type LevelStanding, onwardFrom } from '../../../app/play/unlocking.ts';
import { profile } from '../../host/profile.ts';

interface Position {
  readonly page: number;
  /** Undefined for wherever suits the page. */
  readonly spot?: string;
}

/** What the map remembers from when it is opened until it is left, while levels and scenes come and go over it. */
export class MapVisit {
  readonly cursor = signal<Position | undefined>(undefined);
  /** The file names of the levels that he has seen solved, and of the secrets that he has seen found. */
  private readonly seen: Set<string>;
  private scene: { readonly page: number; readonly scene: MapScene } | undefined;
  private standsAt: Position | undefined;

  constructor(levels: readonly LevelStanding[]) {
    this.seen = new Set(levels.flatMap(newsOf));
  }

  /** Puts the cursor on what he would play next, and Ricky at the level that he has just left, if any. */
  resume(pack: Pack, pages: readonly MapPage[], lastFileName: string | undefined): void {
    const levels = pages.flatMap((page) => page.levels);
    const last = levels.find(({ fileName }) => fileName === lastFileName);
    if (!last && this.cursor.peek()) return;
    const positionOf = (entry: LevelStanding | undefined): Position | undefined => {
      const page = pages.findIndex((each) => each.levels.some(({ fileName }) => fileName === entry?.fileName));
      return entry && page >= 0 ? { page, spot: spotIdOf(pages[page] as MapPage, entry) } : undefined;
    };
    const isUnfinished = last && (last.standing !== 'won' || isBegun(profile, last.level));
    const onward = isUnfinished ? last : onwardFrom(profile, pack, last?.number ?? 0);
    const [from, to] = [positionOf(last), positionOf(onward ?? last ?? levels.findLast(isOpen))];
    // He sees a piece of the garden wake before he leaves its page, so he is led only as far as the gate.
    const stays = from && to && from.page !== to.page && pages[from.page]?.place;
    this.cursor.value = stays ? (to.page > from.page ? { page: from.page, spot: 'on' } : from) : (to ?? { page: 0 });
    this.standsAt = from;
    this.scene = undefined;
  }

  /** Turns to a page. If he comes through a gate, he walks in from the one on the other side. */
  turnTo(page: number, gate?: string): void {
    this.standsAt = { page, spot: gate };
    this.cursor.value = { page };
  }

  /** A new scene for the page as it now is, in which whatever he has not yet seen change does so. */
  sceneOf(
    pack: Pack,
    page: number,
    layout: Layout,
    pointed: string | undefined,
  ): { scene: MapScene; hasNews: boolean } {
    const fresh = layout.levels.filter((entry) => newsOf(entry).some((news) => !this.seen.has(news)));
    for (const news of fresh.flatMap(newsOf)) this.seen.add(news);
    const barred = barredIn(layout);
    const candidates = [
      this.scene?.page === page ? this.scene.scene.whereabouts : undefined,
      this.standsAt?.page === page ? this.standsAt.spot : undefined,
      pointed,
      ...layout.levels.filter(isOpen).map((entry) => spotIdOf(layout, entry)),
    ];
    const scene = new MapScene(layout, {
      start: candidates.find((id) => id && isReached(layout) && id in layout.waypoints && !barred.includes(id)),
      fresh: fresh.map((entry) => spotIdOf(layout, entry)),
      hasEnded: earnedEnding(profile, pack) !== undefined,
    });
    this.scene = { page, scene };
    return { scene, hasNews: fresh.length > 0 };
  }
}

function newsOf({ fileName, standing, role, secrecy }: LevelStanding): string[] {
  return [
    ...(standing === 'won' ? [`won ${fileName}`] : []),
    ...(role === 'secret' && !secrecy ? [`found ${fileName}`] : []),
  ];
}
