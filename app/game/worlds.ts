import data from '../../gfx/worlds.json' with { type: 'json' };

/** A look and a tune, which no rule depends on: a folder of gfx/, and a file of sounds/music/. */
export type World = keyof typeof data.worlds;

export const WORLDS = Object.keys(data.worlds) as World[];

export function worldNamed(text: string): World | undefined {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/^the\s+/, '');
  return WORLDS.find((world) => world === name);
}

export function backgroundCountOf(world: World): number {
  return data.worlds[world].backgrounds;
}

/** Whether its ground is cut from one painting, and not laid in tiles. */
export function hasPaintedGround(world: World): boolean {
  const look: { backgrounds: number; ground?: string } = data.worlds[world];
  return look.ground === 'painted';
}

/** A stretch of a pack in one world. */
export interface Chapter {
  readonly world: World;
  readonly firstNumber: number;
  /** From 1: a long pack may come round to a world again. */
  readonly round: number;
}

/** For a level whose pack names no world for it. */
export function usualChapter(levelNumber: number): Chapter {
  const { inTurn, levelsEach } = data.unlessNamed;
  const index = Math.floor(Math.max(levelNumber - 1, 0) / levelsEach);
  return {
    world: inTurn[index % inTurn.length] as World,
    firstNumber: index * levelsEach + 1,
    round: Math.floor(index / inTurn.length) + 1,
  };
}

export function chapterAt(chapters: readonly Chapter[], levelNumber: number): Chapter {
  return chapters.findLast(({ firstNumber }) => firstNumber <= Math.max(levelNumber, 1)) ?? usualChapter(levelNumber);
}
