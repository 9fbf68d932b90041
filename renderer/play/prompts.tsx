import type { ComponentChildren, VNode } from 'preact';
import { clamp } from '../../app/game/geometry.ts';
import { BOARD_PX, TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { levelPlace, levelTitle } from '../board/level-title.ts';
import { quietBandTop } from '../board/quiet-band.ts';
import { KeyCap } from '../input/key-cap.tsx';
import type { LivePlay } from './live-play.ts';

interface PromptProps {
  readonly play: LivePlay;
}

/** What the game has to say over the board, if anything. */
export function Prompts({ play }: PromptProps): VNode | null {
  const [phase, hint] = [play.phase.value, play.hint.value];
  if (phase === 'ready') return <ReadyBanner play={play} />;
  if (phase !== 'held' && phase !== 'playing') return null;
  if (play.isStuck.value || hint === 'no-route') {
    return (
      <Strip play={play}>
        {play.isStuck.value ? 'Ricky cannot reach the door from here.' : 'No safe way on was found from here.'}{' '}
        <KeyCap action="give-up" /> gives up.
      </Strip>
    );
  }
  if (hint === 'thinking') return <Strip play={play}>Looking for a way…</Strip>;
  return (
    <>
      {hint?.waits.map(({ x, y, ticks }) => (
        <span class="wait" style={{ left: `${clamp(x - 14, 0, BOARD_PX - 48)}px`, top: `${Math.max(y - 13, 0)}px` }}>
          wait {(ticks / TICKS_PER_SECOND).toFixed(1)}s
        </span>
      ))}
      {phase === 'held' && (
        <Strip play={play}>
          {hint && 'Follow the dots. '}
          <KeyCap action="move" /> goes on, <KeyCap action="confirm" /> lets time run.
        </Strip>
      )}
    </>
  );
}

function ReadyBanner({ play }: PromptProps): VNode {
  const { leg, game } = play.recorder;
  return (
    <div class="banner" style={{ top: `${quietBandTop(game.stage, 3)}px` }} role="status">
      <h2>
        <small>{levelPlace(leg)} </small>
        {levelTitle(leg)}
      </h2>
      {leg.level.hint && <p>{leg.level.hint}</p>}
      <p class="dim">
        <KeyCap action="move" /> to {game.stage.ticks > 0 ? 'go on' : 'start'}
      </p>
    </div>
  );
}

/** One line, at whichever edge of the board is further from Ricky. */
export function Strip({ play, children }: PromptProps & { children: ComponentChildren }): VNode {
  const edge = play.recorder.game.stage.hero.y < BOARD_PX / 2 ? 'bottom' : 'top';
  return (
    <p class={`strip at-${edge}`} role="status">
      {children}
    </p>
  );
}
