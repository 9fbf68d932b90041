import type { ComponentChildren, VNode } from 'preact';
import { chapterOf } from '../../app/game/campaign.ts';
import type { Chapter } from '../../app/game/worlds.ts';
import { t } from '../../app/text/catalogue.ts';
import { worldTitle } from '../board/level-title.ts';
import { useInView } from '../shell/use-in-view.ts';

export const THUMBNAIL_PX = 60;

interface Numbered {
  readonly number: number | null;
  readonly chapter?: Chapter;
}

interface LevelGridProps<Entry> {
  readonly entries: readonly Entry[];
  /** A tile leaves out its picture, and any other costly part, while it is out of view. */
  readonly tile: (entry: Entry, isInView: boolean) => ComponentChildren;
}

/** A pack's levels, world by world, in a list that scrolls. */
export function LevelGrid<Entry extends Numbered>({ entries, tile }: LevelGridProps<Entry>): VNode {
  const chapters = new Map<number | null, Entry[]>();
  for (const entry of entries) {
    const chapter = entry.number === null ? null : chapterOf({ ...entry, number: entry.number }).firstNumber;
    if (!chapters.get(chapter)?.push(entry)) chapters.set(chapter, [entry]);
  }
  return (
    <div class="scrolls level-grid">
      {[...chapters].map(([chapter, inChapter]) => (
        <Section key={chapter} entries={inChapter} tile={tile} />
      ))}
    </div>
  );
}

function Section<Entry extends Numbered>({ entries, tile }: LevelGridProps<Entry>): VNode {
  const [section, isInView] = useInView<HTMLElement>();
  const { number = null, chapter } = entries[0] ?? {};
  return (
    <section ref={section}>
      <h2>{number === null ? t('workshop.unnumbered') : worldTitle(chapterOf({ number, chapter }))}</h2>
      <div class="tiles">{entries.map((entry) => tile(entry, isInView))}</div>
    </section>
  );
}
