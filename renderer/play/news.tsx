import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { IdeaId } from '../../app/game/ideas/table.ts';
import type { Feat } from '../../app/play/feats.ts';
import { headlineOf } from '../../app/play/idea-moments.ts';
import type { News } from '../../app/play/wins.ts';
import { t } from '../../app/text/catalogue.ts';
import { Picture } from '../assets/picture.tsx';
import { playSound } from '../audio/sounds.ts';
import { isExported } from '../host/host.ts';
import { rich } from '../text/rich.ts';
import { IdeaNames } from './idea-list.tsx';

/** As the bulb lights in ideas.css, once the win's own sounds are over. */
const IDEA_SOUND_MS = 700;

export const FEAT_PICTURES: Readonly<Record<Feat, string>> = {
  'first-door': 'door-open',
  'whole-world': 'meadow/ground-top-right-bottom-left-1',
  'golden-key': 'key',
  'lost-star': 'particles/sparkle-2',
  'sleeping-garden': 'robot/cheer-1',
  'ten-gems': 'gem',
  'world-of-gems': 'gem-3',
  'every-gem': 'gem-4',
  'first-gold': 'ui/medal-gold',
  'thirty-medals': 'ui/medal-bronze',
  'world-of-gold': 'block-yellow-shut',
  'on-par': 'pickup-fast',
  'clear-head': 'lever-red-3',
  'never-still': 'ricky/walk-1',
  'long-drop': 'ricky/fall-1',
  splinters: 'block-red-open',
  'hard-hat': 'crate',
  'no-way-back': 'bridge-single',
  backwards: 'pickup-reversed',
  'spare-lives': 'pickup-extra-life',
  'not-a-scratch': 'pickup-invincible',
  'own-work': 'meadow/ladder',
};

/** Lists what a win has earned besides the level itself. */
export function NewsOfWin({
  news: { feats, laterFeats, outfit, newIdeas },
  needs,
}: {
  news: News;
  needs?: readonly IdeaId[];
}): VNode {
  const later = useSignal<readonly Feat[]>([]);
  useEffect(() => void laterFeats?.then((earned) => (later.value = earned)), [laterFeats]);
  // An exported game has no logbook to keep feats and outfits in.
  const shown = isExported ? [] : [...feats, ...later.value].slice(0, 3);
  return (
    <>
      {newIdeas.length > 0 && <NewIdeas ideas={newIdeas} needs={needs} />}
      {shown.map((feat) => (
        <p class="good news">
          <Picture name={FEAT_PICTURES[feat]} /> {t('news.feat', { name: t(`feat.${feat}`) })}
        </p>
      ))}
      {outfit && !isExported && (
        <p class="good news">
          <Picture name={`outfits/${outfit}/cheer-1`} /> {t('news.outfit')}
        </p>
      )}
    </>
  );
}

function NewIdeas({ ideas, needs }: { ideas: readonly IdeaId[]; needs?: readonly IdeaId[] }): VNode {
  useEffect(() => {
    const timer = setTimeout(() => playSound('idea'), IDEA_SOUND_MS);
    return () => clearTimeout(timer);
  }, [ideas]);
  return (
    <p class="news new-ideas">
      <Picture name="ui/idea" />{' '}
      <span>{rich('ideas.new', { count: ideas.length, names: <IdeaNames {...headlineOf(ideas, needs)} /> })}</span>
    </p>
  );
}
