import { Element } from './element.ts';

/** Scenery: it never leaves its cell. */
export abstract class Static extends Element {
  /** As a life starts. `Terrain` knows what is solid now. */
  readonly solid: boolean = false;
  readonly climbable: boolean = false;
}
