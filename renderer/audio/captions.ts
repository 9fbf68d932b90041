import { signal } from '@preact/signals';

/** The sounds that tell the player something. Footsteps and menu clicks do not. */
const CAPTIONS: Readonly<Record<string, string>> = {
  key: 'key chimes',
  'door-open': 'door creaks open',
  'wind-up': 'cannon winds up',
  shot: 'cannon fires',
  'barrel-warning': 'barrel rumbles above',
  'barrel-drop': 'barrel drops',
  fall: 'Ricky falls',
  land: 'thud',
  death: 'Ricky is down',
  respawn: 'Ricky is back',
  'pickup-invincible': 'power surges',
  'pickup-freeze': 'ice crackles',
  'pickup-extra-life': 'extra life',
  'pickup-fast': 'speeding up',
  'pickup-slow': 'slowing down',
  'pickup-reversed': 'dizzy warble',
  'effect-end': 'effect wears off',
  'bonus-gone': 'time bonus runs out',
  stuck: 'uh-oh',
  'level-won': 'fanfare',
  'game-over': 'sad tune',
  victory: 'victory march',
  'high-score': 'high-score fanfare',
  medal: 'medal rings',
  'roll/star': 'star chimes',
  'roll/crumble': 'stones crumble',
  'roll/faster': 'speeding up',
  'roll/record': 'record fanfare',
  'roll/drop': 'the ball drops',
  'proximity/place': 'tile clacks',
  'proximity/take': 'tile flips',
  'snakes/die': 'die rattles',
  'snakes/snake': 'snake hisses',
  'snakes/ladder': 'climbing',
  'snakes/speed-up': 'speeding up',
  'snakes/reshuffle': 'wind whirls',
};

const SHOWN_MS = 1500;
const MOST_SHOWN = 3;

export const captions = signal<readonly string[]>([]);
const timers = new Map<string, ReturnType<typeof setTimeout>>();

export function showCaption(sound: string): void {
  const caption = CAPTIONS[sound];
  if (!caption) return;
  if (!captions.value.includes(caption)) captions.value = [...captions.value, caption].slice(-MOST_SHOWN);
  const hide = (): void => {
    captions.value = captions.value.filter((each) => each !== caption);
  };
  clearTimeout(timers.get(caption));
  timers.set(caption, setTimeout(hide, SHOWN_MS));
}
