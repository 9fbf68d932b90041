import type { Sheet } from '../picture.ts';
import { inFolder } from '../sprites/drawing.ts';
import { campaignScenes } from './campaign.ts';
import { gardenScenes } from './garden.ts';
import { starScenes } from './star.ts';

export function draw(): Sheet {
  return inFolder('story', { ...campaignScenes(), ...starScenes(), ...gardenScenes() });
}
