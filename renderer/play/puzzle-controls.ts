import { signal } from '@preact/signals';
import type { Direction } from '../../app/game/command.ts';
import { clamp, STEPS } from '../../app/game/geometry.ts';
import type { Cell } from '../../app/game/level.ts';
import { CELL_PX } from '../../app/game/rules.ts';
import { roomOf, WHOLE_BOARD } from '../../app/picture/room.ts';
import type { Order } from '../../app/play/clicks/orders.ts';
import type { Target } from '../../app/play/clicks/targets.ts';
import { wordsOfRefusal } from '../../app/play/reading/narrator.ts';
import { placeOf, wordsOfCell } from '../../app/play/reading/thing-words.ts';
import { t } from '../../app/text/catalogue.ts';
import { playSound } from '../audio/sounds.ts';
import { aids } from '../host/preferences.ts';
import { stored } from '../host/profile.ts';
import { controls, isDirection } from '../input/controls.ts';
import { nameOfKey } from '../input/key-cap.tsx';
import { Pilot } from '../input/pilot.ts';
import { NO_KEY, type Press, routePress } from '../input/presses.ts';
import { markOf } from './live-help.ts';
import { LiveNarration } from './live-narration.ts';
import type { LivePlay } from './live-play.ts';
import { LivePointer } from './live-pointer.ts';

/** The ways of playing that only a puzzle has: clicks, steps of one cell, the cursor and the list. */
export class PuzzleControls {
  readonly pilot: Pilot;
  readonly pointer: LivePointer;
  readonly narration: LiveNarration;
  /** While it is on the board, time stands and the arrows move it in place of Ricky. */
  readonly cursor = signal<Target | undefined>(undefined);
  readonly isListOpen = signal(false);

  constructor(private readonly play: LivePlay) {
    this.pilot = new Pilot(play.recorder.game, controls, {
      assists: () => aids.peek().assists.filter((assist) => assist === 'harmless'),
      isCareful: () => stored.settings.peek().carefulSteps,
      onRefusal: (way) => this.refuseStep(way),
    });
    this.pointer = new LivePointer(play, this.pilot);
    this.narration = new LiveNarration(play, this.pilot);
  }

  /** Whether he is alive and has yet to reach the door. */
  get isInPlay(): boolean {
    return this.play.recorder.game.outcome === 'playing';
  }

  get hasRobot(): boolean {
    return this.play.recorder.game.stage.terrain.hasRobot;
  }

  /** Once in each tick of the screen. */
  tick(): void {
    this.pointer.tick();
    this.narration.tick();
  }

  /** It sees every press first. True if it took the press. */
  onPress({ action, isRepeat }: Press): boolean {
    const cursor = this.cursor.peek();
    if (action === 'hurry') return true;
    if (!isRepeat && !isDirection(action)) this.pilot.stop();
    if (!cursor && !isRepeat) this.pointer.pointAt(undefined);

    if (action === 'look') {
      if (isRepeat) return true;
      if (cursor) this.openList();
      else this.openCursor();
      return true;
    }
    if (!cursor) return false;
    if (isDirection(action)) this.moveCursor(cursor.cell, action);
    else if (action === 'confirm' && !isRepeat) this.click(cursor);
    else if (action === 'back' && !isRepeat) this.closeCursor(t('read.cursor-closed'));
    return isDirection(action) || action === 'confirm' || action === 'back';
  }

  /** A fresh press of an arrow that nothing else has taken. */
  step(way: Direction): void {
    const { game } = this.play.recorder;
    if (!this.isInPlay) return;
    const isBlocked = this.pilot.isIdle && !game.canMove(way) && !stored.settings.peek().carefulSteps;
    if (isBlocked) this.narration.say(wordsOfRefusal(game.stage, way, false));
    this.pilot.tap(way);
  }

  /** The mouse or a finger has moved. An open cursor goes with it. */
  pointAt(target: Target | undefined): void {
    if (this.cursor.peek() && !target) return;
    if (this.cursor.peek()) this.cursor.value = target;
    this.pointer.pointAt(target);
  }

  click(target: Target): void {
    if (!this.isInPlay) {
      this.closeCursor();
      // After a death a click means what Enter does.
      routePress({ ...NO_KEY, action: 'confirm', isRepeat: false });
      return;
    }
    const refusal = this.pointer.click(target);
    if (refusal) this.narration.say(refusal);
    else this.closeCursor();
  }

  send(orders: readonly Order[]): void {
    this.isListOpen.value = false;
    if (this.pointer.send(orders)) this.closeCursor();
    else this.narration.say(t('order.unsafe'));
  }

  openList(): void {
    this.play.standStill();
    this.isListOpen.value = true;
  }

  /** Puts the cursor on a cell, and reads it. */
  lookAt(cell: Cell, ways: readonly Direction[] = [], ...more: readonly string[]): void {
    const target = { cell, ways };
    this.play.standStill();
    this.isListOpen.value = false;
    this.cursor.value = target;
    this.pointer.pointAt(target);
    const { offer } = this.pointer;
    this.narration.say(
      ...wordsOfCell(this.play.recorder.game.stage, cell),
      t('read.cursor-at', { place: placeOf(cell) }),
      ...(offer ? [t('read.offer', { confirm: nameOfKey('confirm'), order: offer })] : []),
      ...more,
    );
  }

  /** It starts on what a hint has marked, or else on Ricky. */
  private openCursor(): void {
    const { help, recorder } = this.play;
    if (recorder.game.outcome === 'won') return;
    playSound('menu-choose');
    this.lookAt(this.withinRoom(markOf(help.hint.peek()) ?? recorder.game.stage.hero.cell));
  }

  private closeCursor(words?: string): void {
    if (!this.cursor.peek()) return;
    this.cursor.value = undefined;
    this.pointer.pointAt(undefined);
    this.pilot.forgetTaps();
    if (words) this.narration.say(words);
  }

  private moveCursor(from: Cell, way: Direction): void {
    const [across, down] = STEPS[way];
    const cell = this.withinRoom({ column: from.column + across, row: from.row + down });
    const isAtEdge = cell.column === from.column && cell.row === from.row;
    playSound(isAtEdge ? 'menu-back' : 'menu-move');
    if (isAtEdge) this.narration.say(t('read.edge'));
    else this.lookAt(cell, [way]);
  }

  /** Of a small room's walls and floor, only the edge is on the screen. */
  private withinRoom({ column, row }: Cell): Cell {
    const { x, y, width, height } = roomOf(this.play.recorder.leg.level.grid) ?? WHOLE_BOARD;
    const within = (line: number, fromPx: number, lengthPx: number): number =>
      clamp(line, fromPx / CELL_PX, (fromPx + lengthPx) / CELL_PX - 1);
    return { column: within(column, x, width), row: within(row, y, height) };
  }

  private refuseStep(way: Direction): void {
    const { game } = this.play.recorder;
    const [[across, down], { column, row }] = [STEPS[way], game.stage.hero.cell];
    const isForSafety = game.canMove(way);
    const words = wordsOfRefusal(game.stage, way, isForSafety);
    if (isForSafety) this.pointer.refuse({ column: column + across, row: row + down }, words);
    this.narration.say(words);
  }
}
