import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import { oneLine } from '../../app/game/formats/fields.ts';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { levelNumberOf } from '../../app/game/formats/pack-order.ts';
import { parsePickups } from '../../app/game/formats/rule-lines.ts';
import type { IdeaId } from '../../app/game/ideas/table.ts';
import {
  type Cell,
  type Grid,
  type GridSymbol,
  type Level,
  type RulesVersion,
  SYMBOLS,
  withSymbolAt,
} from '../../app/game/level.ts';
import type { Pack } from '../../app/game/pack.ts';
import type { World } from '../../app/game/worlds.ts';
import type { Edit } from '../../app/solver/candidate-edits.ts';
import { type Clip, clipOf, withClip } from '../../app/workshop/clips.ts';
import { frameOf, widenedTo } from '../../app/workshop/framing.ts';
import { type History, record, redo, startHistory, undo } from '../../app/workshop/history.ts';
import { chosenRules, EMPTY_GRID, editedText, withPlainLineEnds } from '../../app/workshop/level-editing.ts';
import { type Area, areaBetween, isInside } from '../../app/workshop/shapes.ts';
import {
  applyStroke,
  type Drawing,
  erase,
  mirror,
  type Stroke,
  type Tool,
  WHOLE_BOARD,
} from '../../app/workshop/tools.ts';

export const OVERLAYS = ['route', 'reach', 'dead-ends', 'enemies', 'idle'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** Keystrokes that are no further apart than this are undone in one step. */
const BURST_MS = 1000;

/** What the next press on the board does, in place of the tool. */
export type PendingAction = 'paste' | 'stamp' | 'test' | 'test-with-key';

/** The author's last win of the whole level in a test play. */
export interface TestWin {
  readonly levelId: string;
  readonly seed: number;
  readonly changeCount: number;
  readonly ideas: readonly IdeaId[];
}

/** What was last cut or copied. It outlives an editor, so that it can go into another level. */
export const heldClip = signal<Clip | null>(null);

/** A level being drawn. Its text is the truth: the board, the fields and the problems are all read from it. */
export class Editor {
  readonly history: Signal<History<string>>;
  readonly text: ReadonlySignal<string> = computed(() => this.history.value.present);
  readonly parsed = computed(() => parseLevel(this.text.value));

  readonly tool = signal<Tool>('pencil');
  readonly symbol = signal<GridSymbol>(SYMBOLS.ground);
  readonly cursor = signal<Cell>({ column: 9, row: 15 });
  readonly overlays = signal<readonly Overlay[]>(['route', 'dead-ends', 'idle']);
  readonly stroke = signal<Stroke | null>(null);
  readonly pending = signal<PendingAction | null>(null);
  /** How far along the route the board is shown. At 0 it is the drawing itself. */
  readonly routeTick = signal(0);
  readonly lastWin = signal<TestWin | null>(null);
  /**
   * Set only by typing in the Author field, so that opening somebody else's level does not change the remembered name.
   */
  typedAuthor: string | undefined;
  /** The board as it would be if the stroke in progress ended now. */
  readonly drawing: ReadonlySignal<Drawing> = computed(() => {
    const drawing = { grid: this.grid, selection: this.selection.value };
    if (this.clipInHand) return withClip(this.grid, this.clipInHand, this.cursor.value);
    return this.stroke.value ? applyStroke(drawing, this.stroke.value) : drawing;
  });

  /** The cells that are in view. They never get fewer. */
  readonly frame: ReadonlySignal<Area> = computed(() => {
    const frame = frameOf(this.grid, this.lastFrame);
    this.lastFrame = this.revealed.value ? widenedTo(frame, this.revealed.value) : frame;
    return this.lastFrame;
  });

  private readonly revealed = signal<Cell | null>(null);
  private lastFrame: Area | undefined;
  private readonly selection = signal<Area | null>(null);
  private lastGrid: Grid = EMPTY_GRID;
  private leastRules: RulesVersion = 1;
  private typing = { atMs: 0, burst: 0 };

  constructor(
    text: string,
    readonly fileName: ReadonlySignal<string>,
    private readonly pack: ReadonlySignal<Pack>,
  ) {
    this.history = signal(startHistory(withPlainLineEnds(text)));
    const frame = this.frame.value;
    if (!isInside(this.cursor.value, frame)) this.cursor.value = { column: frame.left + 1, row: frame.bottom - 1 };
  }

  /** The level's number and chapter in its pack, or those that it will have once it is saved. */
  get numbering(): Omit<NumberedLevel, 'level'> {
    const [{ files, nextChapter }, number] = [this.pack.value, levelNumberOf(this.fileName.value) ?? 1];
    return { number, chapter: files.find((file) => file.number === number)?.chapter ?? nextChapter };
  }

  get world(): World {
    return worldOf({ ...this.numbering, level: this.parsed.value.level });
  }

  get hasSelection(): boolean {
    return this.selection.value !== null;
  }

  /** While the text holds no grid, the last one stays up. */
  private get grid(): Grid {
    this.lastGrid = this.parsed.value.level?.grid ?? this.lastGrid;
    return this.lastGrid;
  }

  private get clipInHand(): Clip | null {
    return this.pending.value === 'paste' || this.pending.value === 'stamp' ? heldClip.value : null;
  }

  replaceText(text: string, burst?: string): void {
    this.routeTick.value = 0;
    this.history.value = record(this.history.value, withPlainLineEnds(text), burst);
  }

  typeText(text: string): void {
    this.replaceText(text, this.burstIn('text'));
  }

  typeField(field: 'name' | 'author' | 'hint', value: string): void {
    if (field === 'author') this.typedAuthor = oneLine(value);
    this.change({ [field]: value }, this.burstIn(field));
  }

  typePickups(names: string): void {
    this.change({ pickups: parsePickups(names).effects }, this.burstIn('pickups'));
  }

  needAllKeys(isSo: boolean): void {
    this.change({ keys: isSo ? 'all' : undefined });
  }

  /** Puts an idea on the `needs:` line, or takes it off. */
  toggleNeed(id: IdeaId): void {
    const needs = this.parsed.value.level?.needs ?? [];
    this.change({ needs: needs.includes(id) ? needs.filter((each) => each !== id) : [...needs, id] });
  }

  undo(): void {
    this.cancel();
    this.history.value = undo(this.history.value);
  }

  redo(): void {
    this.cancel();
    this.history.value = redo(this.history.value);
  }

  chooseTool(tool: Tool): void {
    this.cancel();
    this.tool.value = tool;
  }

  /** Picking a symbol switches from the eraser or the selection to the pencil. */
  chooseSymbol(symbol: GridSymbol): void {
    this.symbol.value = symbol;
    this.pending.value = null;
    if (this.tool.value === 'eraser' || this.tool.value === 'select') this.chooseTool('pencil');
  }

  toggleOverlay(overlay: Overlay): void {
    const shown = this.overlays.value;
    this.overlays.value = shown.includes(overlay) ? shown.filter((each) => each !== overlay) : [...shown, overlay];
  }

  moveCursor(cell: Cell): void {
    const { column, row } = this.cursor.value;
    if (cell.column === column && cell.row === row) return;
    this.cursor.value = cell;
    const stroke = this.stroke.value;
    if (stroke) this.stroke.value = { ...stroke, path: [...stroke.path, cell] };
  }

  /** Brings a cell into view. A pointer must not call it, since the cell under it would change. */
  reveal(cell: Cell): void {
    this.revealed.value = cell;
  }

  beginStroke(tool = this.tool.value): void {
    this.routeTick.value = 0;
    this.pending.value = null;
    this.stroke.value = { tool, symbol: this.symbol.value, path: [this.cursor.value] };
  }

  endStroke(): void {
    if (!this.stroke.value) return;
    const { grid, selection } = this.drawing.value;
    this.stroke.value = null;
    this.selection.value = selection;
    this.draw(grid);
  }

  /** Choosing the pending action again cancels it. */
  togglePending(pending: PendingAction): void {
    const isSame = this.pending.value === pending;
    this.cancel();
    if (!isSame) this.pending.value = pending;
  }

  /** Undefined if nothing is selected. */
  copy(): Clip | undefined {
    if (!this.selection.value) return undefined;
    heldClip.value = clipOf(this.grid, this.selection.value);
    return heldClip.value;
  }

  /** A pasted clip is left selected, and a stamp stays in hand. */
  putClipDown(): void {
    const { grid, selection } = this.drawing.value;
    if (this.pending.value === 'paste') {
      this.chooseTool('select');
      this.selection.value = selection;
    }
    this.draw(grid);
  }

  apply({ symbol, ...cell }: Edit): void {
    this.cancel();
    this.draw(withSymbolAt(this.grid, cell, symbol));
  }

  /** Drops the stroke in progress, the selection and the pending action, and goes back to the drawing. False if there was no need. */
  cancel(): boolean {
    const hadAny = Boolean(this.stroke.value ?? this.selection.value ?? this.pending.value ?? this.routeTick.value);
    this.pending.value = null;
    this.routeTick.value = 0;
    this.stroke.value = null;
    this.selection.value = null;
    return hadAny;
  }

  /** Mirrors the clip in hand, the selection, or else the whole board. */
  mirror(): void {
    const clip = this.clipInHand;
    if (clip) {
      heldClip.value = mirror(clip, { ...WHOLE_BOARD, right: (clip[0]?.length ?? 0) - 1 });
      return;
    }
    const { grid, selection } = this.drawing.value;
    this.draw(mirror(grid, selection ?? WHOLE_BOARD));
  }

  /** Erases the selection, or else the cell under the cursor. */
  erase(): void {
    this.pending.value = null;
    const { grid, selection } = this.drawing.value;
    this.draw(erase(grid, selection ?? areaBetween(this.cursor.value, this.cursor.value)));
  }

  private draw(grid: Grid): void {
    if (grid.join() !== this.grid.join()) this.change({ grid });
  }

  private change(change: Partial<Level>, burst?: string): void {
    this.leastRules = chosenRules(this.parsed.value.level, this.leastRules);
    this.replaceText(editedText(this.text.value, { grid: this.grid, ...change }, this.leastRules), burst);
  }

  private burstIn(field: string): string {
    const { atMs, burst } = this.typing;
    this.typing = { atMs: performance.now(), burst: performance.now() - atMs > BURST_MS ? burst + 1 : burst };
    return `${field} ${this.typing.burst}`;
  }
}
