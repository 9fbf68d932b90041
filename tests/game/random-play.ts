import fc from 'fast-check';
import { commandsOf } from '../../app/game/formats/moves.ts';
import { Recorder } from '../../app/game/replay/recorder.ts';
import { board, moves } from '../support/boards.ts';

/** Within a few steps of the start: a ladder, a fall, every enemy, pickups, the key and the door. */
// biome-ignore format: a board
export const BUSY = board(
  'V..V',
  'b?H.M.?K',
  '--H--.--',
  '?XH?K.D.W',
  '---------',
);

export const seeds = fc.integer({ min: 1, max: 8 });

export const movesTexts = fc
  .array(fc.tuple(fc.constantFrom(...'LLRRRUUDN'), fc.integer({ min: 1, max: 60 })), { maxLength: 12, size: 'max' })
  .map((runs) => runs.map((each) => each.join('')).join(' '));

export const numbered = (levels) => levels.map((level, index) => ({ number: index + 1, level }));

/** Plays the moves through a recorder, going on from each level that is won. */
export function feed(recorder, text) {
  for (const command of commandsOf(moves(text))) {
    recorder.game.nextLevel();
    recorder.step(command);
  }
  return recorder;
}

export const record = (levels, seed, text) => feed(new Recorder(numbered(levels), 3, () => seed), text);
