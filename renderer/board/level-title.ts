import { chapterOf, type NumberedLevel, WORLDS, worldOf } from '../../app/game/campaign.ts';
import { capitalised } from '../text/format.ts';

export function levelTitle({ number, level }: NumberedLevel): string {
  return level.name || `Level ${number}`;
}

/** What goes with the title: the world, and the level's number unless that is its title already. */
export function levelPlace({ number, level }: NumberedLevel): string {
  return level.name ? `${worldTitle(number)}, level ${number}` : worldTitle(number);
}

/** "The Mine", and "The Mine 2" when a long pack comes round to it again. */
export function worldTitle(levelNumber: number): string {
  const round = Math.floor(chapterOf(levelNumber) / WORLDS.length);
  return `The ${capitalised(worldOf(levelNumber))}${round > 0 ? ` ${round + 1}` : ''}`;
}
