import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type Pack, type PackLevel, playableLevels } from '../../app/game/pack.ts';
import { playSound } from '../audio/sounds.ts';
import { replaceScreen } from '../shell/navigation.ts';
import { Practice } from './practice.ts';
import { PracticeView } from './practice-view.tsx';
import { reach } from './progress.ts';

/** A screen that practises one level of a pack. Winning it opens the next. */
export function practiceScreen(pack: ReadonlySignal<Pack>, level: PackLevel): VNode {
  const levels = playableLevels(pack.value);
  const following = levels[levels.findIndex(({ fileName }) => fileName === level.fileName) + 1];
  const practice = new Practice(level, true, () => following && reach(pack.value.id, following.number));
  const next = following && { label: 'Next level', run: () => replaceScreen(practiceScreen(pack, following)) };
  playSound('level-start');
  return <PracticeView practice={practice} next={next} leaveLabel="Leave level" />;
}
