import { describeMove } from '../../../app/arcade/proximity/describe.ts';
import { type Move, SIDE_NAMES, sumsOf, tileCountsOf } from '../../../app/arcade/proximity/position.ts';
import { type Proximity, proximity } from '../../../app/arcade/proximity/proximity.ts';
import { WorkerPool } from '../../workers/worker-pool.ts';
import type { Kit } from '../tabletop/kit.ts';
import { beatsOf, type TileBeat } from './beats.ts';
import type { Question } from './computer-worker.ts';
import { PlayScreen } from './play-screen.tsx';
import { SetupDialog } from './setup-dialog.tsx';

const workers = new WorkerPool<Question, Move>(
  () => new Worker(new URL('./computer-worker.ts', import.meta.url), { type: 'module' }),
);

export const kit: Kit<Proximity, TileBeat> = {
  game: proximity,
  title: 'Proximity',
  historyTitle: 'History',
  world: 'castle',
  rules: [
    ['proximity/large/socket', 'Blue and Red take turns to put a tile, worth 1 to 20, on any empty cell.'],
    ['proximity/take', "Each of the other side's tiles beside it that is lower changes sides, and keeps its value."],
    ['proximity/raise', 'Each of your own tiles beside it gains 1, up to 20.'],
    ['proximity/large/red-3', 'A tile is safe once no empty cell touches it, so tuck your low ones away.'],
    ['proximity/large/blue-20', 'You each have the same tiles. They are dealt, with two face up, or you choose them.'],
    ['ui/medal-gold', 'When the board is full, the higher sum wins. On equal sums, more tiles win.'],
  ],
  beatsOf,
  PlayScreen,
  SetupDialog,
  pictureOf: (seat) => `proximity/small/${SIDE_NAMES[seat]}`,

  think(level, view, onCancel) {
    const controller = new AbortController();
    onCancel(() => controller.abort());
    return workers.ask([level, view], controller.signal);
  },

  entriesOf({ history }, number) {
    const move = history.moves[number - 1];
    const before = move && history.positionAfter(number - 1);
    return before ? [{ seat: before.side, text: describeMove(before, move) }] : [];
  },

  summaryOf: ({ position }) =>
    sumsOf(position).map((sum, seat) => ({ seat, text: `${sum} on ${tileCountsOf(position)[seat]} tiles` })),
};
