import type { World } from '../game/worlds.ts';
import type { Dice } from './dice.ts';

/** A room's name says where it is, and nothing of how it is solved. */
const SETTINGS: readonly { readonly world: World; readonly adjectives: string; readonly nouns: string }[] = [
  {
    world: 'harbour',
    adjectives: 'Salty Creaking Leaky Foggy Tarred Smugglers’ Pilot’s Windy Crowded Sunken',
    nouns: 'Cabin Hold Galley Boathouse Locker Quay Bilge Loft',
  },
  {
    world: 'clockworks',
    adjectives: 'Rusty Ticking Brass Jammed Oily Tinker’s Whirring Stubborn Crooked Late',
    nouns: 'Gearbox Workshop Belfry Cabinet Housing Attic Bench Case',
  },
  {
    world: 'temple',
    adjectives: 'Mossy Jade Hidden Whispering Serpent’s Monkey’s Forgotten Smoky Tangled Hollow',
    nouns: 'Shrine Crypt Cloister Alcove Cistern Chamber Porch Vault',
  },
  {
    world: 'observatory',
    adjectives: 'Silver Wandering Midnight Frosty Distant Stargazer’s Waning Silent Falling Northern',
    nouns: 'Dome Study Gallery Turret Library Lookout Landing Archive',
  },
];

export function drawSetting(dice: Dice): { name: string; world: World } {
  const { world, adjectives, nouns } = dice.pick(SETTINGS);
  return { world, name: `The ${dice.pick(adjectives.split(' '))} ${dice.pick(nouns.split(' '))}` };
}
