import { signal } from '@preact/signals';
import type { Changes } from '../../app/game/changes.ts';
import { type Cell, isSameCell } from '../../app/game/level.ts';
import { FRAGILE, SENSOR } from '../../app/game/traits.ts';
import { inCell } from '../../app/picture/sprite.ts';
import { answersWalks } from '../../app/play/clicks/cell-graph.ts';
import type { Order, Orders } from '../../app/play/clicks/orders.ts';
import type { Plan } from '../../app/play/clicks/planner.ts';
import { ordersFor, type Target } from '../../app/play/clicks/targets.ts';
import { forecastOf, warningsOf } from '../../app/play/reading/forecast.ts';
import { wordsOfOrder } from '../../app/play/reading/order-words.ts';
import { sentenceOf } from '../../app/play/reading/thing-words.ts';
import { linkedTo, thingsShownAt } from '../../app/play/reading/things.ts';
import { t } from '../../app/text/catalogue.ts';
import type { SceneSprite } from '../assets/scene.ts';
import { playSound } from '../audio/sounds.ts';
import type { Pilot } from '../input/pilot.ts';
import { marksOfForecast } from './forecast-marks.ts';
import type { LivePlay } from './live-play.ts';
import { marksOfChoices, marksOfLinks, marksOfPlan } from './pointer-marks.ts';

/** A second click on a cell within this time is a double click, which must not throw a lever twice. */
const DOUBLE_CLICK_TICKS = 20;
/** After a click that he cannot carry out, the board shows for this long what he can do. */
const REFUSAL = { ticks: 100, fadeTicks: 25 };

/** A sentence or two about a cell. */
interface Caption {
  readonly words: string;
  readonly cell: Cell;
  /** The cells of the thing and of what it works. The rest of the board is dimmed round them. */
  readonly lit?: readonly Cell[];
}

/** What is shown of the target. It is worked out again only when the target or the board has changed. */
interface Preview {
  readonly target: Target;
  readonly orders: Orders | undefined;
  readonly changes: Changes;
  readonly plan: Plan | undefined;
  readonly caption: Caption | undefined;
  readonly marks: (shownTicks: number) => readonly SceneSprite[];
}

/** What the mouse, a finger or the cursor points at in a puzzle: it names the thing, shows the way, and sends Ricky. */
export class LivePointer {
  readonly caption = signal<Caption | undefined>(undefined);
  private target: Target | undefined;
  private preview: Preview | undefined;
  private clicked: { readonly cell: Cell; readonly atTick: number } | undefined;
  /** The pointer has not moved since its click. The preview of a second click would hide what the first has done. */
  private isResting = false;
  private refusal:
    | { readonly marks: readonly SceneSprite[]; readonly caption?: Caption; ticksLeft: number }
    | undefined;
  private ticks = 0;

  constructor(
    private readonly play: LivePlay,
    private readonly pilot: Pilot,
  ) {
    play.gui.pointerMarks = (shownTicks) => this.marks(shownTicks);
  }

  pointAt(target: Target | undefined): void {
    const isSame = target && this.target && keyOf(target) === keyOf(this.target);
    if (isSame) return;
    this.target = target;
    this.isResting = false;
    // Its marks stay for a moment, to guide the next click.
    if (this.refusal && target) this.refusal = { ...this.refusal, caption: undefined };
  }

  /** What a click on the target would do, in sentences that say all that the preview shows. */
  get offer(): string | undefined {
    const [plan, { stage }] = [this.refresh()?.plan, this.play.recorder.game];
    if (!plan?.commands.length) return undefined;
    const after = answersWalks(stage) && plan.end.outcome !== 'won' && this.pilot.planner.stageAfter(plan);
    return [wordsOfOrder(plan.order), ...(after ? [...warningsOf(plan, after), ...forecastOf(stage, after)] : [])].join(
      ' ',
    );
  }

  /** Sends Ricky to the target. If he cannot go, the result says why. */
  click(target: Target): string | undefined {
    const { clicked, ticks } = this;
    this.pointAt(target);
    if (clicked && isSameCell(clicked.cell, target.cell) && ticks - clicked.atTick < DOUBLE_CLICK_TICKS)
      return undefined;
    this.clicked = { cell: target.cell, atTick: ticks };
    const meant = this.ordersAt(target);
    this.isResting = this.send(meant);
    if (this.isResting) return undefined;
    const words = t(meant.length > 0 ? 'order.unsafe' : 'order.out-of-reach');
    this.refuse(target.cell, words);
    return words;
  }

  /** False if there is no safe way to carry out any of them. */
  send(orders: readonly Order[]): boolean {
    const plan = this.pilot.planner.plan(orders);
    if (!plan) return false;
    this.refusal = undefined;
    this.play.follow(plan);
    playSound('menu-move');
    return true;
  }

  refuse(cell: Cell, words: string): void {
    const orders = this.pilot.planner.orders();
    this.refusal = {
      marks: [...(orders ? marksOfChoices(orders) : []), inCell(cell, 'marks/refused')],
      caption: { words, cell },
      ticksLeft: REFUSAL.ticks,
    };
    playSound('menu-back');
  }

  /** Once in each tick of the screen. */
  tick(): void {
    this.ticks++;
    if (this.refusal && --this.refusal.ticksLeft === 0) this.refusal = undefined;
    this.caption.value = this.refusal?.caption ?? this.refresh()?.caption;
  }

  private marks(shownTicks: number): readonly SceneSprite[] {
    const [{ underWay }, { refusal }] = [this.pilot, this];
    const preview = this.refresh();
    const opacity = Math.min((refusal?.ticksLeft ?? 0) / REFUSAL.fadeTicks, 1);
    // No tick runs after a win, so the plan that won is never used up.
    const isOver = this.play.recorder.game.outcome !== 'playing';
    const isFollowing = underWay && !underWay.isTapped && !preview?.plan && !isOver;
    return [
      ...(refusal?.marks.map((mark) => ({ ...mark, opacity })) ?? []),
      ...(isFollowing ? marksOfPlan(underWay.plan, underWay.ticks) : []),
      ...(preview?.marks(shownTicks) ?? []),
    ];
  }

  private ordersAt(target: Target): Order[] {
    const orders = this.pilot.planner.orders();
    return orders ? ordersFor(target, orders, this.play.recorder.game.stage) : [];
  }

  private refresh(): Preview | undefined {
    const { target, pilot } = this;
    const { outcome, stage } = this.play.recorder.game;
    if (!target || outcome === 'won') return undefined;
    const orders = this.isResting ? undefined : pilot.planner.orders();
    if (this.preview?.target === target && this.preview.orders === orders && this.preview.changes === stage.changes)
      return this.preview;

    const plan = orders && pilot.planner.plan(this.ordersAt(target));
    const walk = plan?.commands.length ? plan : undefined;
    const foreseen = walk && answersWalks(stage) ? walk : undefined;
    const way = [...(foreseen ? marksOfForecast(foreseen, stage) : []), ...(walk ? marksOfPlan(walk) : [])];
    const things = thingsShownAt(stage, target.cell);
    const linked = things.flatMap((thing) => linkedTo(stage, thing)).map(({ cell }) => cell);
    const links = marksOfLinks(things, linked);
    // A bridge's planks are plainly one thing, but a lever's blocks may be anywhere.
    const isLit = linked.length > 0 && !stage.terrain.has(target.cell.column, target.cell.row, FRAGILE);
    const withFloor = ({ column, row }: Cell): Cell[] =>
      (stage.terrain.has(column, row, SENSOR) ? [row, row + 1] : [row]).map((each) => ({ column, row: each }));
    const lit = isLit ? [...things.map(({ cell }) => cell), ...linked].flatMap(withFloor) : [];
    const frame = inCell(target.cell, 'marks/pointer');
    // The arrow shows a change well enough, but not that a drop is one way.
    const order = plan?.order;
    const isOneWay = order?.isDecision && order.steps.every(({ changes, isWin }) => changes.length === 0 && !isWin);
    const words = [
      ...things.map((thing) => sentenceOf(stage, thing)),
      ...(isOneWay ? [wordsOfOrder(order)] : []),
      ...(foreseen ? warningsOf(foreseen, pilot.planner.stageAfter(foreseen)) : []),
    ];
    const caption = words.length > 0 ? { words: words.join(' '), cell: target.cell, lit } : undefined;
    this.preview = {
      target,
      orders,
      changes: stage.changes,
      plan,
      caption,
      marks: (shownTicks) => [...links(shownTicks), ...way, frame],
    };
    return this.preview;
  }
}

function keyOf({ cell, ways, nearby = [] }: Target): string {
  return [...ways, ...[cell, ...nearby].map(({ column, row }) => `${column} ${row}`)].join();
}
