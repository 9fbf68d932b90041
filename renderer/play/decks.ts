import type { DeckPlan } from '../shell/deck.tsx';

const ROOM = { below: 180, beside: 300 };

export const PRACTICE_DECK: DeckPlan = {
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

export const RUN_DECK: DeckPlan = {
  room: ROOM,
  steering: 'cross',
  near: [['confirm', 'touch.wait']],
  far: [
    ['give-up', 'keys.give-up'],
    ['hint', 'play.hint'],
    ['pause', 'controls.pause'],
  ],
};
