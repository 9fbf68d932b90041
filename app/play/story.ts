import { chapterOf } from '../game/campaign.ts';
import { type Pack, type PackLevel, playableLevels } from '../game/pack.ts';
import { finaleOf } from '../game/pack-paths.ts';
import type { World } from '../game/worlds.ts';
import type { Profile } from '../profile/profile.ts';
import { isWon } from './records.ts';
import { furthestReached, progressIn } from './unlocking.ts';

/**
 * The stories, by the name on a pack's `story:` line. A scene is a picture in gfx/story and some lines in the
 * catalogue.
 */
const STORIES = {
  campaign: ['opening', 'mine', 'castle', 'ending'],
  star: ['opening', 'clockworks', 'temple', 'observatory', 'ending'],
  garden: ['opening', 'glasshouse', 'treetop', 'ending'],
} as const;

type Stories = typeof STORIES;
export type ShippedScene = { [Name in keyof Stories]: `${Name}-${Stories[Name][number]}` }[keyof Stories];
/** A pack's own `story:` or `ending:` line, by the pack's id. */
type OwnScene = `own/${OwnPart}/${string}`;
type OwnPart = 'opening' | 'ending';
export type StoryScene = ShippedScene | OwnScene;

const SCENES = Object.entries(STORIES).flatMap(([story, parts]) =>
  parts.map((part) => `${story}-${part}` as ShippedScene),
);

/** The scenes that are not told to the title's tune. */
const TUNES: Partial<Record<StoryScene, World>> = {
  'garden-opening': 'garden',
  'garden-glasshouse': 'glasshouse',
  'garden-treetop': 'treetop',
  'garden-ending': 'treetop',
};

export function tuneOf(scene: StoryScene): string {
  return TUNES[scene] ?? 'title';
}

export function shippedScenesOf({ story }: Pick<Pack, 'story'>): ShippedScene[] {
  return Object.hasOwn(STORIES, story) ? SCENES.filter((scene) => scene.startsWith(`${story}-`)) : [];
}

/** Undefined for one of the game's own scenes. */
export function ownSceneOf(scene: StoryScene): { part: OwnPart; packId: string } | undefined {
  const [, part, packId = ''] = /^own\/(opening|ending)\/(.*)$/s.exec(scene) ?? [];
  return part ? { part: part as OwnPart, packId } : undefined;
}

export function ownWordsOf({ story, ending }: Pack, part: OwnPart): string {
  return part === 'opening' ? story : ending;
}

function sceneNamed(pack: Pack, part: OwnPart | World): StoryScene | undefined {
  const shipped = shippedScenesOf(pack);
  if (shipped.length > 0) return shipped.find((scene) => scene === `${pack.story}-${part}`);
  return (part === 'opening' || part === 'ending') && ownWordsOf(pack, part) ? `own/${part}/${pack.id}` : undefined;
}

/** The first of the game's own scenes that the pack tells, whose picture is its cover. */
export function openingOf(pack: Pick<Pack, 'story'>): ShippedScene | undefined {
  return shippedScenesOf(pack)[0];
}

/** The scene that leads into the level's world. */
export function sceneInto(pack: Pack, entry: PackLevel): StoryScene | undefined {
  const { firstNumber, world } = chapterOf(entry);
  return firstNumber <= 1 ? sceneNamed(pack, 'opening') : sceneNamed(pack, world);
}

/** The ending scene, if he has seen it, or if the map has led him to the finale and he has won that. */
export function earnedEnding(profile: Profile, pack: Pack): StoryScene | undefined {
  const [last, ending] = [finaleOf(pack), sceneNamed(pack, 'ending')];
  const isEarned = last && isWon(profile, last.level) && last.number <= furthestReached(profile, pack);
  return isEarned || progressIn(profile, pack).ended || !unlessTold(profile, ending) ? ending : undefined;
}

/**
 * A scene plays by itself once, when the map has led him to its world and he is new there. He still is after a single
 * win, which may have come from a friend's challenge.
 */
export function sceneDueBefore(profile: Profile, pack: Pack, entry: PackLevel): StoryScene | undefined {
  const furthest = furthestReached(profile, pack);
  const reached = playableLevels(pack).filter(
    (each) => chapterOf(each).firstNumber === chapterOf(entry).firstNumber && each.number <= furthest,
  );
  const isDue = entry.number <= furthest && reached.filter(({ level }) => isWon(profile, level)).length <= 1;
  return isDue ? unlessTold(profile, sceneInto(pack, entry)) : undefined;
}

export function unlessTold(profile: Profile, scene: StoryScene | undefined): StoryScene | undefined {
  return scene && profile.read('logbook').scenes.includes(scene) ? undefined : scene;
}

export function noteTold(profile: Profile, scene: StoryScene): void {
  if (unlessTold(profile, scene)) profile.checkpoint({ to: 'logbook', logbook: { scenes: [scene] } });
}
