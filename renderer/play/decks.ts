import type { PlayMode } from '../../app/play/play-mode.ts';
import type { DeckPlan } from '../shell/deck.tsx';

const ROOM = { below: 180, beside: 300 };

const PUZZLE_DECK: DeckPlan = {
  room: ROOM,
  steering: 'cross',
  near: [
    ['undo', 'common.undo'],
    ['redo', 'common.redo'],
    ['confirm', 'touch.wait'],
  ],
  far: [
    ['rewind', 'keys.rewind'],
    ['give-up', 'touch.again'],
    ['hint', 'play.hint'],
    ['pause', 'controls.pause'],
  ],
};

const TRIAL_DECK: DeckPlan = {
  room: ROOM,
  steering: 'cross',
  near: [
    ['undo', 'common.undo'],
    ['rewind', 'keys.rewind'],
    ['confirm', 'touch.wait'],
  ],
  far: [
    ['give-up', 'touch.again'],
    ['hint', 'play.hint'],
    ['pause', 'controls.pause'],
  ],
};

const RUN_DECK: DeckPlan = {
  room: ROOM,
  steering: 'cross',
  near: [['confirm', 'touch.wait']],
  far: [
    ['give-up', 'keys.give-up'],
    ['hint', 'play.hint'],
    ['pause', 'controls.pause'],
  ],
};

export const DECKS: Readonly<Record<PlayMode, DeckPlan>> = {
  puzzle: PUZZLE_DECK,
  'time-trial': TRIAL_DECK,
  'three-lives': RUN_DECK,
};
