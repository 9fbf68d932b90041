import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type NumberedLevel, worldOf } from '../../app/game/campaign.ts';
import { parseLevel } from '../../app/game/formats/level-text.ts';
import { levelNumberOf } from '../../app/game/formats/pack-order.ts';
import { parsePickups } from '../../app/game/formats/rule-lines.ts';
import { type Cell, type Grid, type GridSymbol, type Level, SYMBOLS } from '../../app/game/level.ts';
import type { Pack } from '../../app/game/pack.ts';
import type { World } from '../../app/game/worlds.ts';
import { type History, record, redo, startHistory, undo } from '../../app/workshop/history.ts';
import { EMPTY_GRID, editedText, withPlainLineEnds } from '../../app/workshop/level-editing.ts';
import { type Area, areaBetween } from '../../app/workshop/shapes.ts';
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

/** Typing with no longer a pause than this is undone in one step. */
const BURST_MS = 1000;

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
  /** The board as it would be if the stroke in progress ended now. */
  readonly drawing: ReadonlySignal<Drawing> = computed(() => {
    // While the text holds no grid, the last one stays up.
    this.lastGrid = this.parsed.value.level?.grid ?? this.lastGrid;
    const drawing = { grid: this.lastGrid, selection: this.selection.value };
    return this.stroke.value ? applyStroke(drawing, this.stroke.value) : drawing;
  });

  private readonly selection = signal<Area | null>(null);
  private lastGrid: Grid = EMPTY_GRID;
  private typing = { atMs: 0, burst: 0 };

  constructor(
    text: string,
    readonly fileName: ReadonlySignal<string>,
    private readonly pack: ReadonlySignal<Pack>,
  ) {
    this.history = signal(startHistory(withPlainLineEnds(text)));
  }

  /** Its number and chapter in its pack, where it stands or will stand. */
  get place(): Omit<NumberedLevel, 'level'> {
    const [{ files, nextChapter }, number] = [this.pack.value, levelNumberOf(this.fileName.value) ?? 1];
    return { number, chapter: files.find((file) => file.number === number)?.chapter ?? nextChapter };
  }

  get world(): World {
    return worldOf({ ...this.place, level: this.parsed.value.level });
  }

  replaceText(text: string, burst?: string): void {
    this.history.value = record(this.history.value, withPlainLineEnds(text), burst);
  }

  typeText(text: string): void {
    this.replaceText(text, this.burstIn('text'));
  }

  typeField(field: 'name' | 'author' | 'hint', value: string): void {
    this.change({ [field]: value }, this.burstIn(field));
  }

  typePickups(names: string): void {
    this.change({ pickups: parsePickups(names).effects }, this.burstIn('pickups'));
  }

  needAllKeys(isSo: boolean): void {
    this.change({ keys: isSo ? 'all' : undefined });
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

  /** Whoever picks a symbol means to draw with it. */
  chooseSymbol(symbol: GridSymbol): void {
    this.symbol.value = symbol;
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

  beginStroke(tool = this.tool.value): void {
    this.stroke.value = { tool, symbol: this.symbol.value, path: [this.cursor.value] };
  }

  endStroke(): void {
    if (!this.stroke.value) return;
    const { grid, selection } = this.drawing.value;
    this.stroke.value = null;
    this.selection.value = selection;
    this.draw(grid);
  }

  /** Drops the stroke in progress and the selection. False if there was neither. */
  cancel(): boolean {
    const hadAny = this.stroke.value !== null || this.selection.value !== null;
    this.stroke.value = null;
    this.selection.value = null;
    return hadAny;
  }

  /** The selection, or else the whole board. */
  mirror(): void {
    const { grid, selection } = this.drawing.value;
    this.draw(mirror(grid, selection ?? WHOLE_BOARD));
  }

  /** The selection, or else the cell under the cursor. */
  erase(): void {
    const { grid, selection } = this.drawing.value;
    this.draw(erase(grid, selection ?? areaBetween(this.cursor.value, this.cursor.value)));
  }

  private draw(grid: Grid): void {
    if (grid.join() !== this.lastGrid.join()) this.change({ grid });
  }

  private change(change: Partial<Level>, burst?: string): void {
    this.replaceText(editedText(this.text.value, { grid: this.lastGrid, ...change }), burst);
  }

  private burstIn(place: string): string {
    const { atMs, burst } = this.typing;
    this.typing = { atMs: performance.now(), burst: performance.now() - atMs > BURST_MS ? burst + 1 : burst };
    return `${place} ${this.typing.burst}`;
  }
}
