import { chapterOf, type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import type { Chapter } from '../../app/game/worlds.ts';
import { t } from '../../app/text/catalogue.ts';

export function levelTitle({ number, level }: NumberedLevel): string {
  return level.name || t('level.numbered', { number });
}

/** What goes with the title: the world, and the level's number unless that is its title already. */
export function levelPlace(entry: NumberedLevel): string {
  if (entry.place) return entry.place;
  const chapter = chapterOf(entry);
  const world = worldTitle(worldOf(entry) === chapter.world ? chapter : { world: worldOf(entry), round: 1 });
  return entry.level.name ? t('level.place', { world, number: entry.number }) : world;
}

/** "The Mine", and "The Mine 2" when a long pack comes round to it again. */
export function worldTitle({ world, round }: Pick<Chapter, 'world' | 'round'>): string {
  const name = t(`world.${world}`);
  return round > 1 ? t('level.world-again', { name, round }) : name;
}
