import type { ComponentChildren, VNode } from 'preact';
import { clamp } from '../../app/game/geometry.ts';
import { BOARD_PX, TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { t } from '../../app/text/catalogue.ts';
import { levelPlace, levelTitle } from '../board/level-title.ts';
import { quietBandTop } from '../board/quiet-band.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { rich } from '../text/rich.ts';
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
        {rich(play.isStuck.value ? 'prompt.stuck' : 'prompt.no-route', { key: <KeyCap action="give-up" /> })}
      </Strip>
    );
  }
  if (hint === 'thinking') return <Strip play={play}>{t('prompt.thinking')}</Strip>;
  return (
    <>
      {hint?.waits.map(({ x, y, ticks }) => (
        <span class="wait" style={{ left: `${clamp(x - 14, 0, BOARD_PX - 48)}px`, top: `${Math.max(y - 13, 0)}px` }}>
          {t('prompt.wait', { seconds: ticks / TICKS_PER_SECOND })}
        </span>
      ))}
      {phase === 'held' && (
        <Strip play={play}>
          {rich(hint ? 'prompt.follow' : 'prompt.held', {
            move: <KeyCap action="move" />,
            confirm: <KeyCap action="confirm" />,
          })}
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
        {rich(game.stage.ticks > 0 ? 'prompt.go-on' : 'prompt.start', { key: <KeyCap action="move" /> })}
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
