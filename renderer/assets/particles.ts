import { cycleFrame } from '../../app/game/frames.ts';
import type { Point } from '../../app/game/geometry.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import { reducesMotion } from '../host/preferences.ts';
import { textPicture } from './pictures.ts';
import type { SceneSprite } from './scene.ts';

interface Particle {
  readonly lifeTicks: number;
  /** The particle's sprite at an age in ticks, which may be fractional. */
  readonly at: (ageTicks: number) => SceneSprite;
  ageTicks: number;
}

const PUFF_FRAMES = 4;
const FLOAT = { lifeTicks: 50, fadeTicks: 12, risePx: 16 };

/** Dust, sparkles and floating scores: nothing here touches the rules. */
export class Particles {
  private alive: Particle[] = [];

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
    this.rise(textPicture(text), { x: x + (CELL_PX - text.length * 8) / 2 - 1, y });
  }

  /** A picture drifts up from a cell and fades. */
  rise(picture: string, { x, y }: Point): void {
    const risePx = reducesMotion.peek() ? 0 : FLOAT.risePx;
    const at = (age: number): SceneSprite => ({
      picture,
      x,
      y: Math.max(y - 10, risePx) - risePx * (1 - (1 - age / FLOAT.lifeTicks) ** 2),
      opacity: Math.min((FLOAT.lifeTicks - age) / FLOAT.fadeTicks, 1),
    });
    this.alive.push({ lifeTicks: FLOAT.lifeTicks, at, ageTicks: 0 });
  }
}
