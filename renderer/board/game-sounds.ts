import type { BodyMove } from '../../app/game/bodies.ts';
import type { GameController, GameObserver } from '../../app/game/control/game-controller.ts';
import type { Stance } from '../../app/game/elements/hero.ts';
import type { GameEvent } from '../../app/game/events.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';
import type { Cue } from '../../app/picture/animation.ts';
import { isBodyEvent } from '../../app/picture/net-change.ts';
import { playSound, preloadSounds } from '../audio/sounds.ts';
import { queueDone } from '../workers/solver.ts';

/** A footstep sounds once in every two frames of his walk. */
const FOOTFALL_TICKS = 12;

/** An enemy's own sound is heard from this far. */
const EARSHOT_PX = 5 * CELL_PX;

const STRIDE_SOUNDS: Partial<Record<Stance, string>> = { walking: 'step', climbing: 'climb', swinging: 'climb' };

/** A push is heard as the change that it is. */
const ROBOT_MOVE_SOUNDS: Partial<Record<BodyMove['how'], string>> = {
  walk: 'robot-step',
  climb: 'robot-hop',
  fall: 'robot-fall',
};

/**
 * Sounds are preloaded after this delay, so that the board appears first. A player looks at it for longer than this.
 */
const PRELOAD_AFTER_MS = 300;

/** Observes a game, and plays a sound for each thing that happens in it. */
export class GameSounds implements GameObserver {
  private heard = { ticks: 0, enemyTicks: 0, movingTicks: 0, timeBonus: 0 };

  constructor() {
    // Decoding beside the solver would leave no core for drawing.
    setTimeout(() => queueDone().then(() => preloadSounds()), PRELOAD_AFTER_MS);
  }

  update({ stage, timeBonus }: GameController, events: readonly GameEvent[]): void {
    // The crates and the robot take time to move on screen, and what they do is heard when it is seen.
    for (const event of events) if (!isBodyEvent(event)) this.play(event);

    const { stance, movingTicks } = stage.hero;
    // A rewind or a seek is no tick of play, and makes no noise.
    if (stage.ticks === this.heard.ticks + 1) {
      const isFootfall = movingTicks > this.heard.movingTicks && movingTicks % FOOTFALL_TICKS === 1;
      const stride = isFootfall && STRIDE_SOUNDS[stance];
      // No two steps quite alike, or a long walk sounds like a machine.
      if (stride) playSound(stride, 0.94 + Math.random() * 0.12);
      if (stage.enemyTicks > this.heard.enemyTicks) soundEnemies(stage);
      // There is no warning under rules 2 and later, where running out of bonus costs him nothing more.
      if (timeBonus <= 0 && this.heard.timeBonus > 0 && !stage.level.rules) playSound('bonus-gone');
    }
    this.heard = { ticks: stage.ticks, enemyTicks: stage.enemyTicks, movingTicks, timeBonus };
  }

  play(event: GameEvent | Cue): void {
    const sound = soundOf(event);
    if (sound) playSound(sound);
  }
}

function soundEnemies({ enemies, enemyTicks, hero }: Stage): void {
  for (const enemy of enemies) {
    const sound = enemy.soundAt(enemyTicks);
    if (sound && Math.hypot(enemy.x - hero.x, enemy.y - hero.y) <= EARSHOT_PX) playSound(sound);
  }
}

function soundOf(event: GameEvent | Cue): string | undefined {
  switch (event.type) {
    case 'level-started':
      return 'level-start';
    case 'started-falling':
      return 'fall';
    case 'landed':
      return 'land';
    case 'shooter-warned':
      return event.shooter.aim === 'down' ? 'barrel-warning' : 'wind-up';
    case 'shooter-fired':
      return event.shooter.aim === 'down' ? 'barrel-drop' : 'shot';
    case 'key-taken':
      return 'key';
    case 'doors-opened':
      return 'door-open';
    case 'pickup-taken':
      return `pickup-${event.effect}`;
    case 'effect-ended':
      return 'effect-end';
    case 'died':
      return 'death';
    case 'respawned':
      return 'respawn';
    case 'level-won':
      return 'level-won';
    case 'rope-caught':
      return 'rope';
    case 'belt-boarded':
      return 'belt';
    case 'bridge-stepped-on':
      return 'bridge-creak';
    case 'changed':
      return event.kind.sound ?? undefined;
    case 'robot-moved':
      return ROBOT_MOVE_SOUNDS[event.how];
    case 'robot-landed':
      return 'robot-land';
    case 'robot-lost':
      return 'robot-lost';
    case 'robot-smashed':
      return 'robot-smash';
    case 'robot-spoke':
      return event.voice;
    case 'door-waited':
      return 'door-waits';
    case 'crate-landed':
      return 'crate-land';
    case 'crate-smashed':
      return 'crate-smash';
    case 'portal-passed':
      return 'portal';
    case 'gem-taken':
      return 'gem';
    case 'planks-fell':
    case 'crate-moved':
    case 'crate-lost':
      return undefined;
    case 'run-ended':
      // The result's panel plays this tune, so that it does not drown the sound of the death or the win.
      return undefined;
  }
}
