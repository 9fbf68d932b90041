import { computed, effect, signal } from '@preact/signals';
import { ASSISTS } from '../../app/game/assists.ts';
import type { Aids } from '../../app/play/aids.ts';
import { stored } from './profile.ts';

const systemQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(systemQuery.matches);
systemQuery.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

export const reducesMotion = computed(() => {
  const { motion } = stored.settings.value;
  return motion === 'system' ? systemReducesMotion.value : motion === 'reduced';
});

/** 1 is full speed. */
export const gameSpeed = computed(() => stored.settings.value.speedPercent / 100);

export const aids = computed((): Aids => {
  const { endlessLives, harmlessEnemies } = stored.settings.value;
  const isOn = { 'endless-lives': endlessLives, harmless: harmlessEnemies };
  return { isSlowed: gameSpeed.value < 1, assists: ASSISTS.filter((assist) => isOn[assist]) };
});

export function applyPreferences(): void {
  effect(() => {
    document.documentElement.classList.toggle('reduced-motion', reducesMotion.value);
    document.documentElement.classList.toggle('high-contrast', stored.settings.value.highContrast);
  });
}
