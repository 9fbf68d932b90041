import type { GameEvent } from '../../app/game/events.ts';
import type { Stage } from '../../app/game/stage.ts';
import type { Cue } from '../../app/picture/animation.ts';
import { cornerOf } from '../../app/picture/sprite.ts';
import type { Particles } from '../assets/particles.ts';

export function showEvent(particles: Particles, event: GameEvent | Cue, { hero, doors }: Stage): void {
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
      break;
    case 'pickup-taken':
      particles.burst(event.pickup, 4);
      break;
    case 'gem-taken':
      particles.burst(event.gem, 8);
      break;
    case 'planks-fell':
      for (const cell of event.cells) {
        for (const way of [-1, 1]) {
          const { x, y } = cornerOf(cell);
          particles.fling('particles/plank', { x: x + 5 * way, y: y - 7 }, (way * Math.random()) / 4, Math.random());
        }
      }
      break;
    case 'crate-smashed':
      for (const across of [-1.2, -0.7, -0.2, 0.3, 0.8, 1.3]) {
        particles.fling('particles/splinter', cornerOf(event.cell), across, 1 + Math.random() * 1.5);
      }
      break;
    case 'crate-landed':
    case 'robot-landed':
      particles.puff('dust', cornerOf(event.cell), 16);
      break;
    case 'robot-moved':
      if (event.how === 'climb') particles.puff('dust', cornerOf(event.cell), 12);
      break;
    case 'robot-smashed':
      particles.puff('smoke', cornerOf(event.cell), 28, 0, -0.5);
      for (const [index, piece] of ['nut', 'spring', 'boot', 'nut', 'spring'].entries()) {
        particles.fling(`robot/${piece}`, cornerOf(event.cell), (index - 2) * 0.55 + 0.1, 1.5 + Math.random());
      }
      break;
    case 'robot-spoke':
      if (event.voice === 'robot-glad') particles.rise('particles/heart', cornerOf(event.cell));
      break;
    case 'portal-passed':
      for (const cell of [event.cell, event.to]) particles.burst(cornerOf(cell), 5);
      break;
    case 'doors-opened':
      for (const door of doors) particles.burst(door, 5);
      break;
    case 'respawned':
      particles.puff('smoke', hero, 20);
      break;
    case 'level-won':
      particles.burst(hero, 10);
      break;
  }
}

export function showPoints(particles: Particles, event: GameEvent, { hero }: Stage): void {
  if (event.type === 'key-taken' && event.points > 0) particles.float(String(event.points), event.key);
  if (event.type === 'pickup-taken') particles.float(String(event.points), event.pickup);
  if (event.type === 'level-won') particles.float(String(event.finishPoints), hero);
}
