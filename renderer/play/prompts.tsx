import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { clamp } from '../../app/game/geometry.ts';
import { nudgeToward } from '../../app/game/ideas/table.ts';
import { CELL_PX, TICKS_PER_SECOND } from '../../app/game/rules.ts';
import { isWon } from '../../app/play/records.ts';
import { t } from '../../app/text/catalogue.ts';
import { BoardCamera, onScreen } from '../assets/camera.ts';
import { levelTitle, levelWords } from '../board/level-title.ts';
import { gameSpeed } from '../host/preferences.ts';
import { profile } from '../host/profile.ts';
import { hands } from '../input/hands.ts';
import { KeyCap } from '../input/key-cap.tsx';
import { FittedTitle } from '../shell/fitted-title.tsx';
import { rich } from '../text/rich.ts';
import type { Hint } from './live-help.ts';
import type { LivePlay } from './live-play.ts';

interface PromptProps {
  readonly play: LivePlay;
  readonly tip?: ComponentChildren;
}

const LABEL = { widthPx: 48, heightPx: 13 };

const NAMED_ACTIONS = ['move', 'down', 'confirm', 'hint', 'undo', 'redo', 'rewind', 'step', 'look', 'back'] as const;

/** The values that any prompt may use to name a control. */
export function keyCaps(): Record<string, VNode | string> {
  const actions = [...NAMED_ACTIONS.map((action) => [action, action] as const), ['giveUp', 'give-up'] as const];
  const caps = Object.fromEntries(actions.map(([name, action]) => [name, <KeyCap action={action} />]));
  return { ...caps, hands: hands.value };
}

/** What the game has to say, if anything. It is said on the bar, since he needs to see all of the board. */
export function Prompts({ play, tip }: PromptProps): VNode | null {
  const [phase, hint, stuckState] = [play.phase.value, play.help.hint.value, play.stuckDetector.stuckState.value];
  const keys = keyCaps();
  const canUndo = play.mode !== 'three-lives';
  if (phase === 'ready' && !play.isPuzzle) return <Ready play={play} />;
  if (phase !== 'playing' && !play.isWaiting) return null;
  if (play.puzzleControls?.cursor.value && !hint) return <Strip>{rich('prompt.cursor', keys)}</Strip>;
  if (hint && phase === 'held') return <Strip>{wordsOf(hint, play, canUndo)}</Strip>;
  const mishap = play.gui.mishap.value;
  if (mishap && !(mishap === 'door-waits' && stuckState)) {
    return (
      <Strip>
        {t(`prompt.${mishap}`)} {mishap !== 'door-waits' && wayOut(canUndo)}
      </Strip>
    );
  }
  if (stuckState) {
    const stuckWords = play.recorder.game.stage.terrain.hasRobot ? 'prompt.stuck-with-robot' : 'prompt.stuck';
    return (
      <Strip>
        {t(stuckState === 'lost' ? 'prompt.lost' : stuckWords)} {wayOut(canUndo)}
      </Strip>
    );
  }
  if (play.isReseeded.value) return <Strip>{rich('prompt.reseeded', keys)}</Strip>;
  if (tip) return <Strip>{tip}</Strip>;
  // Where nothing moves by itself, he has no need to know that time stands.
  const isTimeStanding = phase === 'held' && (!play.isPuzzle || play.recorder.game.stage.hasMovingEnemies);
  return isTimeStanding ? <Strip>{rich('prompt.held', keys)}</Strip> : null;
}

function wayOut(canUndo: boolean): ComponentChildren {
  return rich(canUndo ? 'prompt.undo-or-start' : 'prompt.give-up', keyCaps());
}

function wordsOf(hint: Hint, play: LivePlay, canUndo: boolean): ComponentChildren {
  const keys = keyCaps();
  switch (hint.kind) {
    case 'words':
      return [
        <q dir="auto">{levelWords(play.recorder.leg.level, 'hint')}</q>,
        ' ',
        <span class="dim">{rich('prompt.more', keys)}</span>,
      ];
    case 'nudge':
      return [nudgeToward(hint.idea), ' ', <span class="dim">{rich('prompt.more', keys)}</span>];
    case 'thinking':
      return t('prompt.thinking');
    case 'failed':
      return rich('prompt.failed', keys);
    case 'unknown':
      return [t('prompt.no-route'), ' ', wayOut(canUndo)];
    case 'next':
      return [
        hint.goal === 'gems' && `${t('prompt.for-gems')} `,
        hint.next && t(hint.next.words, { way: hint.next.way ?? 'none' }),
        hint.next?.turnsBack && ` ${t('step.turn-back')}`,
        ' ',
        <span class="dim">{rich('prompt.show-way', keys)}</span>,
      ];
    case 'route':
      return play.isPuzzle && !play.recorder.game.stage.hasMovingEnemies
        ? t('prompt.follow-dots')
        : rich('prompt.follow', keys);
    case 'loss':
      return [
        t(hint.blame, { since: hint.changesSince }),
        ' ',
        canUndo && hint.backTick !== null ? rich('prompt.go-back', keys) : wayOut(canUndo),
      ];
  }
}

function Ready({ play }: Pick<PromptProps, 'play'>): VNode {
  const { leg, game } = play.recorder;
  if (leg.number === 1 && game.stage.ticks === 0 && !isWon(profile, leg.level)) {
    return <Strip>{rich('prompt.teach', keyCaps())}</Strip>;
  }
  return (
    <div class="strip level-name" role="status">
      <FittedTitle as="h2" text={levelTitle(leg)} />
      <p class="dim">
        {rich(game.stage.ticks > 0 ? 'prompt.go-on' : 'prompt.start', { key: <KeyCap action="move" /> })}
      </p>
    </div>
  );
}

export function Strip({ children }: { children: ComponentChildren }): VNode {
  return (
    <div class="strip" role="status">
      <p>{children}</p>
    </div>
  );
}

/** Over the place where he is to stand: how long to stay there, by the player's own clock. */
export function WaitLabel({ play }: Pick<PromptProps, 'play'>): VNode | null {
  const wait = play.help.wait.value;
  const camera = useContext(BoardCamera);
  if (!wait) return null;
  const [{ x, y }, cellPx] = [onScreen(camera, wait), Math.round(CELL_PX * camera.zoom)];
  const left = clamp(x + Math.round((cellPx - LABEL.widthPx) / 2), 0, camera.view.width * camera.zoom - LABEL.widthPx);
  const top = y >= LABEL.heightPx ? y - LABEL.heightPx : y + cellPx;
  const tenths = Math.ceil((10 * wait.ticksLeft) / TICKS_PER_SECOND / gameSpeed.value);
  return (
    <span class="wait" style={{ left: `${left}px`, top: `${top}px` }}>
      {t('prompt.wait', { seconds: tenths / 10 })}
    </span>
  );
}
