import { signal } from '@preact/signals';
import { type TextId, t } from '../../app/text/catalogue.ts';

/** The sounds that tell the player something. Footsteps and menu clicks do not. */
const CAPTIONS: Readonly<Record<string, TextId>> = {
  key: 'caption.key',
  'door-open': 'caption.door-open',
  'wind-up': 'caption.wind-up',
  shot: 'caption.shot',
  'barrel-warning': 'caption.barrel-warning',
  'barrel-drop': 'caption.barrel-drop',
  rope: 'caption.rope',
  belt: 'caption.belt',
  'bridge-creak': 'caption.bridge-creak',
  'bridge-fall': 'caption.bridge-fall',
  lever: 'caption.lever',
  push: 'caption.push',
  'crate-land': 'caption.crate-land',
  'crate-smash': 'caption.crate-smash',
  'robot-hop': 'caption.robot-hop',
  'robot-fall': 'caption.robot-fall',
  'robot-pushed': 'caption.robot-pushed',
  'robot-carry': 'caption.robot-carry',
  'robot-call': 'caption.robot-call',
  'robot-glad': 'caption.robot-glad',
  'robot-smash': 'caption.robot-smash',
  'robot-lost': 'caption.robot-lost',
  'door-waits': 'caption.door-waits',
  'plate-down': 'caption.plate-down',
  'plate-up': 'caption.plate-up',
  portal: 'caption.portal',
  bat: 'caption.bat',
  'flame-warning': 'caption.flame-warning',
  flame: 'caption.flame',
  gem: 'caption.gem',
  fall: 'caption.fall',
  land: 'caption.land',
  death: 'caption.death',
  respawn: 'caption.respawn',
  'pickup-invincible': 'caption.pickup-invincible',
  'pickup-freeze': 'caption.pickup-freeze',
  'pickup-extra-life': 'caption.pickup-extra-life',
  'pickup-fast': 'caption.pickup-fast',
  'pickup-slow': 'caption.pickup-slow',
  'pickup-reversed': 'caption.pickup-reversed',
  'effect-end': 'caption.effect-end',
  'bonus-gone': 'caption.bonus-gone',
  stuck: 'caption.stuck',
  'level-won': 'caption.level-won',
  'game-over': 'caption.game-over',
  victory: 'caption.victory',
  'high-score': 'caption.high-score',
  medal: 'caption.medal',
  idea: 'caption.idea',
  'roll/star': 'caption.roll-star',
  'roll/crumble': 'caption.roll-crumble',
  'roll/faster': 'caption.roll-faster',
  'roll/record': 'caption.roll-record',
  'roll/drop': 'caption.roll-drop',
  'proximity/place': 'caption.proximity-place',
  'proximity/take': 'caption.proximity-take',
  'snakes/die': 'caption.snakes-die',
  'snakes/snake': 'caption.snakes-snake',
  'snakes/ladder': 'caption.snakes-ladder',
  'snakes/speed-up': 'caption.snakes-speed-up',
  'snakes/reshuffle': 'caption.snakes-reshuffle',
};

const SHOWN_MS = 1500;
const MOST_SHOWN = 3;

export const captions = signal<readonly string[]>([]);
const timers = new Map<string, ReturnType<typeof setTimeout>>();

export function showCaption(sound: string): void {
  const id = CAPTIONS[sound];
  if (!id) return;
  const caption = t(id);
  if (!captions.value.includes(caption)) captions.value = [...captions.value, caption].slice(-MOST_SHOWN);
  const hide = (): void => {
    captions.value = captions.value.filter((each) => each !== caption);
  };
  clearTimeout(timers.get(caption));
  timers.set(caption, setTimeout(hide, SHOWN_MS));
}
