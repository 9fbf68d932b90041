import { describeMove } from '../../../app/arcade/proximity/describe.ts';
import { type Move, SIDE_NAMES, sumsOf, tileCountsOf } from '../../../app/arcade/proximity/position.ts';
import { type Proximity, proximity } from '../../../app/arcade/proximity/proximity.ts';
import { t } from '../../../app/text/catalogue.ts';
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
  title: 'arcade.proximity',
  historyTitle: 'proximity.history',
  world: 'castle',
  rules: [
    ['proximity/large/socket', 'proximity.help-place'],
    ['proximity/take', 'proximity.help-take'],
    ['proximity/raise', 'proximity.help-raise'],
    ['proximity/large/red-3', 'proximity.help-safe'],
    ['proximity/large/blue-20', 'proximity.help-tiles'],
    ['ui/medal-gold', 'proximity.help-win'],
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
    sumsOf(position).map((sum, seat) => ({
      seat,
      text: t('proximity.finish', { sum, count: tileCountsOf(position)[seat] ?? 0 }),
    })),
};
