import type { World } from '../game/worlds.ts';
import type { PieceKind } from './pieces.ts';
import type { Outline } from './places.ts';
import type { Motif } from './sketch/cell-moves.ts';

/** The leading elements of a puzzle. */
export interface Recipe {
  readonly kinds: readonly PieceKind[];
  readonly motifs: readonly Motif[];
  /** Whether it runs to six changes or more in good time. Crates alone seldom do. */
  readonly goesDeep: boolean;
}

export interface Theme {
  readonly world: World;
  /** Each with the words that a level of that shape may be called by. */
  readonly outlines: Readonly<Partial<Record<Outline, string>>>;
  readonly adjectives: string;
  readonly recipes: readonly Recipe[];
  readonly enemies: readonly string[];
}

const CRATES = ['crate', 'crate', 'pit', 'pit', 'gap'] as const;
const LEVERS = ['lever', 'lever', 'gate', 'gate', 'trapdoor', 'trapdoor', 'gap'] as const;
const BRIDGES = ['bridge', 'bridge', 'rope'] as const;

function recipe(kinds: readonly PieceKind[], motifs: readonly Motif[], goesDeep = true): Recipe {
  return { kinds: [...kinds, 'ladder', 'wall'], motifs, goesDeep };
}

const CARGO = recipe([...CRATES, ...BRIDGES], ['crate-by-bridge', 'on-crate'], false);
const RIGGING = recipe([...CRATES, ...BRIDGES, 'bridge'], ['through-bridge', 'rope'], false);
const LOCKS = recipe([...LEVERS, ...BRIDGES, 'crate'], ['through-bridge', 'on-block']);
const HOPPERS = recipe([...CRATES, 'lever', 'trapdoor', 'hopper', 'gate'], ['crate-by-lever', 'on-crate']);
const CONVEYORS = recipe([...CRATES, 'belt', 'belt', 'lever', 'hopper'], ['crate-ride', 'belt'], false);
const SWITCHES = recipe([...LEVERS, 'belt', 'shaft-lever', 'bridge'], ['belt', 'on-block']);
const GATEWAYS = recipe([...LEVERS, 'portals', 'more-portals', 'bridge', 'crate'], ['portal', 'on-block']);
const SHORT_CUTS = recipe([...CRATES, 'portals', 'bridge'], ['portal', 'on-crate'], false);
const CROSSINGS = recipe(
  [...BRIDGES, 'bridge', 'portals', 'more-portals', 'lever', 'gate'],
  ['portal', 'through-bridge'],
);

export const THEMES: readonly Theme[] = [
  {
    world: 'harbour',
    outlines: {
      ship: 'Schooner Trawler Ferry Barge',
      pier: 'Jetty Wharf Pier Landing',
      house: 'Boathouse Warehouse Net-Loft',
      tower: 'Beacon Lookout',
      hill: 'Slipway Steps',
      yard: 'Shipyard Derrick Rigging',
      stilts: 'Smokehouse Customs-House',
    },
    adjectives: 'Salty Creaking Leaky Foggy Tarred Smugglers’ Pilot’s Windy Crowded Sunken',
    recipes: [CARGO, RIGGING],
    enemies: ['', 'M'],
  },
  {
    world: 'clockworks',
    outlines: {
      globe: 'Flywheel Dial Escapement',
      hall: 'Foundry Workshop Mill',
      house: 'Cuckoo Cabinet Engine',
      tower: 'Belfry Chimney Winder',
      funnel: 'Hopper Grinder',
      stilts: 'Carriage-Clock Boiler',
      twins: 'Pistons Furnaces',
    },
    adjectives: 'Rusty Ticking Brass Jammed Oily Tinker’s Whirring Stubborn Crooked Late',
    recipes: [HOPPERS, CONVEYORS, SWITCHES, LOCKS],
    enemies: ['', 'M'],
  },
  {
    world: 'temple',
    outlines: {
      ziggurat: 'Pyramid Terraces Altar',
      hall: 'Crypt Gallery Vault',
      house: 'Shrine Sanctum',
      hill: 'Stairway Falls',
      tower: 'Pagoda Idol',
      twins: 'Gateway Pylons',
      funnel: 'Urn Chalice',
    },
    adjectives: 'Mossy Jade Hidden Whispering Serpent’s Monkey’s Forgotten Smoky Tangled Hollow',
    recipes: [GATEWAYS, SHORT_CUTS, CROSSINGS, HOPPERS],
    enemies: ['Z', 'Ff', 'F', 'ZZ'],
  },
  {
    world: 'observatory',
    outlines: {
      islands: 'Archipelago Drift Constellation',
      globe: 'Moon Orrery Planet',
      tower: 'Spire Turret',
      ship: 'Airship Ark',
      yard: 'Gantry Aerial',
      funnel: 'Crater Vortex',
    },
    adjectives: 'Silver Wandering Midnight Frosty Distant Stargazer’s Waning Silent Falling Northern',
    recipes: [GATEWAYS, HOPPERS, SWITCHES, CROSSINGS, CONVEYORS, CARGO],
    enemies: ['', '', 'Z', 'Zf'],
  },
];
