import { useMemo } from 'preact/hooks';
import type { World } from '../../app/game/worlds.ts';
import { reducesMotion } from '../host/preferences.ts';
import { stored } from '../host/profile.ts';
import { hasFocus } from '../host/window-state.ts';
import { useLoop } from '../shell/use-loop.ts';
import { Viewer } from '../watch/viewer.ts';
import { TITLE_SCENE } from './title-scene.ts';

/** Keeps Ricky running round the menu, on the screen's board. */
export function useTitleScene(world?: World, mayRun = true): void {
  const scene = useMemo(() => {
    const leg = { ...TITLE_SCENE, level: { ...TITLE_SCENE.level, world } };
    return new Viewer({ lives: 1, legs: [leg] }, { isSilent: true, background: 1 });
  }, []);
  // A scene that stands still is drawn only when its screen is, so that must follow high contrast.
  stored.settings.value;
  useLoop({
    isRunning: mayRun && hasFocus.value && !reducesMotion.value,
    tick: () => (scene.isOver.value ? scene.seek(0) : scene.tick()),
    draw: (progress) => scene.gui.draw(progress),
  });
}
