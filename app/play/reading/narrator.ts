import { type BodyMove, robotIn } from '../../game/bodies.ts';
import type { Changes } from '../../game/changes.ts';
import type { Direction } from '../../game/command.ts';
import type { GameController, GameObserver } from '../../game/control/game-controller.ts';
import { type GameEvent, isChange } from '../../game/events.ts';
import { STEPS } from '../../game/geometry.ts';
import { type Cell, isSameCell } from '../../game/level.ts';
import type { Stage } from '../../game/stage.ts';
import { isBodyEvent, netChangeOf } from '../../picture/net-change.ts';
import { type TextId, t } from '../../text/catalogue.ts';
import { isPlain } from '../clicks/cell-graph.ts';
import type { Orders } from '../clicks/orders.ts';
import { wordsOfOrder } from './order-words.ts';
import { differenceOf, type Stock, stockOf } from './stock.ts';
import { labelOf, placeOf } from './thing-words.ts';
import { isRemarkable, thingsAt } from './things.ts';

/** A change has its own words. These are the other events that are worth telling. */
const EVENT_WORDS: Partial<Record<GameEvent['type'], TextId>> = {
  'started-falling': 'news.fell',
  'portal-passed': 'news.portal',
  'belt-boarded': 'news.rode',
  'crate-smashed': 'news.crate-smashed',
  'crate-lost': 'news.crate-lost',
  'robot-smashed': 'news.robot-smashed',
  'robot-lost': 'news.robot-lost',
  'key-taken': 'news.key',
  'gem-taken': 'news.gem',
  'pickup-taken': 'news.pickup',
  'effect-ended': 'news.effect-ended',
  died: 'news.died',
  'level-won': 'news.won',
};

const ROBOT_MOVE_WORDS: Partial<Record<BodyMove['how'], TextId>> = {
  climb: 'news.robot-climbed',
  fall: 'news.robot-fell',
};

/**
 * Tells what has happened since it last spoke. It finds what is different by comparing the board with how it was, so it
 * needs no list of mechanisms, and it can also tell what an undo put back.
 */
export class Narrator implements GameObserver {
  private happenings: string[] = [];
  private told: { readonly cell: Cell; readonly changes: Changes; readonly things: Stock };
  /** As the last tick left them. */
  private changes: Changes;

  constructor(private readonly game: GameController) {
    this.told = this.takeStock();
    this.changes = game.stage.changes;
    game.subscribe(this);
  }

  get hasNews(): boolean {
    const { hero, changes } = this.game.stage;
    return this.happenings.length > 0 || changes !== this.told.changes || !isSameCell(hero.cell, this.told.cell);
  }

  update({ stage }: GameController, events: readonly GameEvent[]): void {
    // Like the picture, it leaves out a plate or a robot that only went to and fro within the tick.
    const net: readonly GameEvent[] = netChangeOf(this.changes, events.filter(isBodyEvent), stage.changes) ?? events;
    this.changes = stage.changes;
    for (const event of events.filter((each) => !isBodyEvent(each) || net.includes(each))) {
      const id = newsOf(event);
      const values = {
        cause: 'cause' in event ? event.cause : '',
        effect: 'effect' in event ? t(`effect.${event.effect}`) : '',
      };
      const words = id && t(id, values);
      if (words && words !== this.happenings.at(-1)) this.happenings.push(words);
    }
  }

  /** Sentences, in the order in which they matter: what happened, what is different, where he is and where he can go. */
  tell(orders: Orders | undefined): string[] {
    const { stage, outcome } = this.game;
    const [{ happenings }, before, now] = [this, this.told.things, this.takeStock()];
    this.happenings = [];
    this.told = now;
    if (outcome === 'won') return happenings;

    const { come, gone } = differenceOf(before, now.things);
    return [
      ...happenings,
      ...come.map((thing) => t('news.now', { thing })),
      ...gone.map((thing) => t('news.gone', { thing })),
      ...whereaboutsOf(stage, orders),
    ];
  }

  private takeStock(): Narrator['told'] {
    const { stage } = this.game;
    return { cell: stage.hero.cell, changes: stage.changes, things: stockOf(stage) };
  }
}

/** Where he and the robot are, what he is at or on, and what each arrow would do. */
export function whereaboutsOf(stage: Stage, orders: Orders | undefined): string[] {
  const { cell } = stage.hero;
  const robot = robotIn(stage.changes);
  const [at] = thingsAt(stage, cell);
  const [on] = thingsAt(stage, { column: cell.column, row: cell.row + 1 });
  const steps = (Object.keys(STEPS) as Direction[]).flatMap((way) => orders?.stepping(way)[0] ?? []);
  const free = steps.filter((order) => !order.isDecision && order.steps.every(isPlain));
  const ways = free.map(({ steps: [step] }) => t('read.way', { way: step?.way ?? 'none' }));
  return [
    t('news.place', { place: placeOf(cell) }),
    ...(at ? [t('news.at', { thing: labelOf(stage, at) })] : []),
    ...(!at && on && isRemarkable(on) ? [t('news.on', { thing: labelOf(stage, on) })] : []),
    ...(robot ? [t('news.robot-place', { place: placeOf(robot) })] : []),
    ...(ways.length > 0 ? [t('news.ways', { ways: ways.join(t('read.comma')) })] : []),
    ...steps.filter((order) => !free.includes(order)).map((order) => t('news.could', { order: wordsOfOrder(order) })),
  ];
}

/** Why an arrow does not move him. */
export function wordsOfRefusal(stage: Stage, way: Direction, isForSafety: boolean): string {
  const [[across, down], { column, row }] = [STEPS[way], stage.hero.cell];
  const [thing] = thingsAt(stage, { column: column + across, row: row + down });
  const words = t(isForSafety ? 'news.unsafe' : 'news.blocked', { way: t('read.way', { way }) });
  return thing ? `${words} ${t('news.there', { thing: labelOf(stage, thing) })}` : words;
}

function newsOf(event: GameEvent): TextId | null | undefined {
  if (isChange(event)) return event.kind.news;
  return event.type === 'robot-moved' ? ROBOT_MOVE_WORDS[event.how] : EVENT_WORDS[event.type];
}
