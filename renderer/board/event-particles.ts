import type { GameEvent } from '../../app/game/control/events.ts';
import type { Stage } from '../../app/game/stage.ts';
import type { Particles } from '../assets/particles.ts';

export function showEvent(particles: Particles, event: GameEvent, { hero, doors }: Stage): void {
  switch (event.type) {
    case 'landed':
      particles.puff('dust', hero, 16);
      break;
    case 'shooter-fired':
      if (event.shooter.aim !== 'down') {
        const way = event.shooter.aim === 'left' ? -1 : 1;
        particles.puff('smoke', { x: event.shooter.x + way * 12, y: event.shooter.y }, 20, way * 0.3, -0.2);
      }
      break;
    case 'key-taken':
      particles.burst(event.key, 6);
      if (event.points > 0) particles.float(String(event.points), event.key);
      break;
    case 'pickup-taken':
      particles.burst(event.pickup, 4);
      particles.float(String(event.points), event.pickup);
      break;
    case 'doors-opened':
      for (const door of doors) particles.burst(door, 5);
      break;
    case 'respawned':
      particles.puff('smoke', hero, 20);
      break;
    case 'level-won':
      particles.burst(hero, 10);
      particles.float(String(event.finishPoints), hero);
      break;
  }
}
