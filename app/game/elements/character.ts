import { Element } from './element.ts';

export type Facing = 'left' | 'right';

export abstract class Character extends Element {
  facing: Facing = 'right';
}
