import { Element } from './element.ts';

/** Scenery: it never leaves its cell. */
export abstract class Static extends Element {
  readonly solid: boolean = false;
  readonly climbable: boolean = false;
}
