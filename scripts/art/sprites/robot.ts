import type { Sheet } from '../picture.ts';
import { inFolder, sprite } from './drawing.ts';
import { BODY, FACES, HEAD, LEGS } from './robot-parts.ts';

export function drawRobot(): Sheet {
  return inFolder('robot', {
    'idle-1': sprite([LEGS.stand, 3, 17], [BODY, 5, 14], [HEAD, 1, 1], [FACES.smile, 6, 4]),
  });
}
