import { chapterOf } from '../game/campaign.ts';
import { type Pack, type PackLevel, playableLevels } from '../game/pack.ts';
import type { Profile } from '../profile/profile.ts';
import { isWon } from './records.ts';

/**
 * The stories, by the name on a pack's `story:` line. A scene is a picture in gfx/story and some lines in the
 * catalogue.
 */
const STORIES = {
  campaign: ['opening', 'mine', 'castle', 'ending'],
  star: ['opening', 'clockworks', 'temple', 'observatory', 'ending'],
} as const;

type Stories = typeof STORIES;
export type StoryScene = { [Name in keyof Stories]: `${Name}-${Stories[Name][number]}` }[keyof Stories];

const SCENES = Object.entries(STORIES).flatMap(([story, parts]) =>
  parts.map((part) => `${story}-${part}` as StoryScene),
);

function sceneNamed({ story }: Pick<Pack, 'story'>, part: string): StoryScene | undefined {
  return SCENES.find((scene) => scene === `${story}-${part}`);
}

export function openingOf(pack: Pick<Pack, 'story'>): StoryScene | undefined {
  return sceneNamed(pack, 'opening');
}

/** The scene that leads into the level's world. */
export function sceneInto(pack: Pack, entry: PackLevel): StoryScene | undefined {
  const { firstNumber, world } = chapterOf(entry);
  return firstNumber <= 1 ? openingOf(pack) : sceneNamed(pack, world);
}

/** The ending scene, if the pack's last level has been won. */
export function earnedEnding(profile: Profile, pack: Pack): StoryScene | undefined {
  const last = playableLevels(pack).at(-1);
  return last && isWon(profile, last.level) ? sceneNamed(pack, 'ending') : undefined;
}

/** A scene plays by itself only once, and never for a player who has already won a level of its world. */
export function sceneDueBefore(profile: Profile, pack: Pack, entry: PackLevel): StoryScene | undefined {
  const neighbours = playableLevels(pack).filter(
    (each) => chapterOf(each).firstNumber === chapterOf(entry).firstNumber,
  );
  return neighbours.some(({ level }) => isWon(profile, level))
    ? undefined
    : unlessTold(profile, sceneInto(pack, entry));
}

export function unlessTold(profile: Profile, scene: StoryScene | undefined): StoryScene | undefined {
  return scene && profile.read('logbook').scenes.includes(scene) ? undefined : scene;
}

export function noteTold(profile: Profile, scene: StoryScene): void {
  if (unlessTold(profile, scene)) profile.checkpoint({ to: 'logbook', logbook: { scenes: [scene] } });
}
