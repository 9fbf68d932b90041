import type { GameEvent } from '../../app/game/control/events.ts';
import type { Point } from '../../app/game/geometry.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import type { Stage } from '../../app/game/stage.ts';
import { cycleFrame } from '../../app/picture/sprite.ts';
import { textPicture } from '../assets/pictures.ts';
import type { SceneSprite } from '../assets/scene.ts';
import { reducesMotion } from '../shell/preferences.ts';

interface Particle {
  readonly lifeTicks: number;
  /** Its look at an age, which may fall between ticks. */
  readonly at: (ageTicks: number) => SceneSprite;
  ageTicks: number;
}

const PUFF_FRAMES = 4;
const FLOAT = { lifeTicks: 50, fadeTicks: 12, risePx: 16 };

/** Dust, sparkles and floating scores: nothing here touches the rules. */
export class Particles {
  private alive: Particle[] = [];

  react(event: GameEvent, { hero, doors }: Stage): void {
    switch (event.type) {
      case 'landed':
        this.puff('dust', hero, 16);
        break;
      case 'shooter-fired':
        if (event.shooter.aim !== 'down') {
          const way = event.shooter.aim === 'left' ? -1 : 1;
          this.puff('smoke', { x: event.shooter.x + way * 12, y: event.shooter.y }, 20, way * 0.3, -0.2);
        }
        break;
      case 'key-taken':
        this.burst(event.key, 6);
        if (event.points > 0) this.float(String(event.points), event.key);
        break;
      case 'pickup-taken':
        this.burst(event.pickup, 4);
        this.float(String(event.points), event.pickup);
        break;
      case 'doors-opened':
        for (const door of doors) this.burst(door, 5);
        break;
      case 'respawned':
        this.puff('smoke', hero, 20);
        break;
      case 'level-won':
        this.burst(hero, 10);
        this.float(String(event.finishPoints), hero);
        break;
    }
  }

  tick(): void {
    if (this.alive.length > 0) this.alive = this.alive.filter((particle) => ++particle.ageTicks < particle.lifeTicks);
  }

  clear(): void {
    this.alive = [];
  }

  sprites(progress: number): SceneSprite[] {
    return this.alive.map(({ at, ageTicks }) => at(Math.max(ageTicks - 1 + progress, 0)));
  }

  puff(kind: string, { x, y }: Point, lifeTicks: number, pxAcross = 0, pxDown = 0): void {
    if (reducesMotion.peek()) return;
    const at = (age: number): SceneSprite => ({
      picture: `particles/${kind}-${cycleFrame(age, lifeTicks / PUFF_FRAMES, PUFF_FRAMES)}`,
      x: x + pxAcross * age,
      y: y + pxDown * age,
    });
    this.alive.push({ lifeTicks, at, ageTicks: 0 });
  }

  /** Throws a picture, which falls as a stone does. */
  fling(picture: string, { x, y }: Point, pxAcross: number, pxUp: number): void {
    if (reducesMotion.peek()) return;
    const at = (age: number): SceneSprite => ({ picture, x: x + pxAcross * age, y: y + (age / 12 - pxUp) * age });
    this.alive.push({ lifeTicks: 70, at, ageTicks: 0 });
  }

  burst(from: Point, sparkles: number): void {
    for (let index = 0; index < sparkles; index++) {
      const angle = ((index + Math.random() / 2) / sparkles) * 2 * Math.PI;
      const pxATick = 0.5 + Math.random() / 3;
      this.puff('sparkle', from, 28, Math.cos(angle) * pxATick, Math.sin(angle) * pxATick);
    }
  }

  float(text: string, { x, y }: Point): void {
    const picture = textPicture(text);
    const risePx = reducesMotion.peek() ? 0 : FLOAT.risePx;
    const at = (age: number): SceneSprite => ({
      picture,
      x: x + (CELL_PX - text.length * 8) / 2 - 1,
      y: Math.max(y - 10, risePx) - risePx * (1 - (1 - age / FLOAT.lifeTicks) ** 2),
      opacity: Math.min((FLOAT.lifeTicks - age) / FLOAT.fadeTicks, 1),
    });
    this.alive.push({ lifeTicks: FLOAT.lifeTicks, at, ageTicks: 0 });
  }
}
