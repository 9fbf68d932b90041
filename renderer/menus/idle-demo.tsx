import { useEffect } from 'preact/hooks';
import { CAMPAIGN_ID } from '../../app/game/pack.ts';
import { standingsIn } from '../../app/play/unlocking.ts';
import { livePack } from '../host/library.ts';
import { reducesMotion } from '../host/preferences.ts';
import { profile } from '../host/profile.ts';
import { hasFocus } from '../host/window-state.ts';
import { controls } from '../input/controls.ts';
import { drawSeed } from '../play/surroundings.ts';
import { openScreen } from '../shell/navigation.ts';
import { questions } from '../shell/notices.tsx';
import { DemoScreen } from '../watch/demo-screen.tsx';
import { askSolver } from '../workers/solver.ts';

const IDLE_SECONDS = 15;
/** The demo may always show this many levels, so that a new player sees a few without the rest being given away. */
const ALWAYS_SHOWN = 8;

/** Has the solver play a level of timing, which gives no puzzle away, once the screen has been left alone for a while. */
export function IdleDemo(): null {
  const isWanted = hasFocus.value && questions.value.length === 0 && !reducesMotion.value;
  useEffect(() => {
    if (!isWanted) return undefined;
    const leaving = new AbortController();
    let [idleSeconds, presses] = [0, controls.now];
    const stir = (): void => {
      [idleSeconds, presses] = [0, controls.now];
    };
    addEventListener('pointermove', stir, { signal: leaving.signal });

    const timer = setInterval(async () => {
      if (controls.now !== presses) stir();
      if (++idleSeconds !== IDLE_SECONDS) return;
      const levels = standingsIn(profile, livePack(CAMPAIGN_ID).value);
      const shown = levels.filter(({ standing }, index) => standing !== 'locked' || index < ALWAYS_SHOWN);
      const [entry, seed] = [shown[Math.floor(Math.random() * shown.length)], drawSeed()];
      const moves = entry && (await askSolver('humanRoute', [entry.level, seed], leaving.signal).catch(() => null));
      if (moves && idleSeconds >= IDLE_SECONDS && controls.now === presses) {
        openScreen(<DemoScreen leg={{ ...entry, seed, moves }} />);
      }
      stir();
    }, 1000);
    return () => {
      clearInterval(timer);
      leaving.abort();
    };
  }, [isWanted]);
  return null;
}
