import { chapterOf, type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import type { Level } from '../../app/game/level.ts';
import type { PackFile } from '../../app/game/pack.ts';
import type { Chapter } from '../../app/game/worlds.ts';
import { shippedWords, t } from '../../app/text/catalogue.ts';
import { shippedPacks } from '../host/library.ts';

/** A shipped level's name or hint is in the player's language. Anybody else's is as they wrote it. */
export function levelWords(level: Level, field: 'name' | 'hint'): string {
  const translated = shippedWords(level[field]);
  const isIt = (file: PackFile): boolean =>
    file.isShipped && file.level?.[field] === level[field] && file.level.grid.join() === level.grid.join();
  return translated !== level[field] && shippedPacks.value.some(({ files }) => files.some(isIt))
    ? translated
    : level[field];
}

export function levelTitle({ number, level }: NumberedLevel): string {
  return levelWords(level, 'name') || t('level.numbered', { number });
}

/** The line under the title: the world, and the level's number unless the title is that already. */
export function levelSubtitle(entry: NumberedLevel): string {
  if (entry.subtitle) return entry.subtitle;
  const chapter = chapterOf(entry);
  const world = worldTitle(worldOf(entry) === chapter.world ? chapter : { world: worldOf(entry), round: 1 });
  return entry.level.name ? t('level.subtitle', { world, number: entry.number }) : world;
}

/** "The Mine", and "The Mine 2" when a long pack comes round to it again. */
export function worldTitle({ world, round }: Pick<Chapter, 'world' | 'round'>): string {
  const name = t(`world.${world}`);
  return round > 1 ? t('level.world-again', { name, round }) : name;
}
