import type { VNode } from 'preact';
import { worldOf } from '../../app/game/campaign.ts';
import { type Pack, playableLevels } from '../../app/game/pack.ts';
import { finaleOf } from '../../app/game/pack-paths.ts';
import { ownWordsOf, type ShippedScene } from '../../app/play/story.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { Thumbnail } from '../board/thumbnail.tsx';
import { isolated } from '../text/format.ts';

const CREDITS = ['credits.made', 'credits.proven', 'credits.tools', 'credits.fonts', 'credits.thanks'] as const;
const ROOM_PX = 160;

/** What a scene shows. Only an ending has credits. */
interface Telling {
  readonly title: string;
  readonly picture: VNode | undefined;
  readonly lines: readonly string[];
  readonly credits: readonly string[];
}

export function shippedTelling(scene: ShippedScene): Telling {
  return {
    title: t(`story-title.${scene}`),
    picture: <Picture name={`story/${scene}`} />,
    lines: t(`story.${scene}`).split('\n'),
    credits: scene.endsWith('ending') ? CREDITS.map((id) => t(id)) : [],
  };
}

/** A pack's own words, under a picture of its first room or its last. */
export function ownTelling(pack: Pack, part: 'opening' | 'ending'): Telling {
  const isEnding = part === 'ending';
  const room = isEnding ? finaleOf(pack) : playableLevels(pack)[0];
  const author = pack.author && t('credits.author', { author: isolated(pack.author) });
  const credits = [pack.name, author, t('credits.made-with'), t('credits.fonts'), t('credits.thanks')];
  return {
    title: t(isEnding ? 'map.ending' : 'map.story'),
    picture: room && <Thumbnail level={room.level} world={worldOf(room)} sizePx={ROOM_PX} />,
    lines: [ownWordsOf(pack, part)],
    credits: isEnding ? credits.filter(Boolean) : [],
  };
}
