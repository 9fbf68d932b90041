import type { GameEvent } from '../../app/game/control/events.ts';
import type { GameController, GameObserver } from '../../app/game/control/game-controller.ts';
import { playSound } from '../audio/sounds.ts';

/** Two frames of his stride. */
const FOOTFALL_TICKS = 12;

/** Observes a game, and plays a sound for each thing that happens in it. */
export class GameSounds implements GameObserver {
  private heard = { ticks: 0, movingTicks: 0, timeBonus: 0 };

  update({ stage, timeBonus }: GameController, events: readonly GameEvent[]): void {
    for (const event of events) {
      const sound = soundOf(event);
      if (sound) playSound(sound);
    }

    const { stance, movingTicks } = stage.hero;
    // A rewind or a seek is no tick of play, and makes no noise.
    if (stage.ticks === this.heard.ticks + 1) {
      const isFootfall = movingTicks > this.heard.movingTicks && movingTicks % FOOTFALL_TICKS === 1;
      // No two steps quite alike, or a long walk sounds like a machine.
      if (isFootfall && stance !== 'falling')
        playSound(stance === 'climbing' ? 'climb' : 'step', 0.94 + Math.random() * 0.12);
      if (timeBonus <= 0 && this.heard.timeBonus > 0) playSound('bonus-gone');
    }
    this.heard = { ticks: stage.ticks, movingTicks, timeBonus };
  }
}

function soundOf(event: GameEvent): string | undefined {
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
    case 'run-ended':
      // Its tune waits for its panel, so as not to drown the death or the win.
      return undefined;
  }
}
