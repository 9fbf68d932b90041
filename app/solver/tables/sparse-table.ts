import { COSTS, type Meter } from '../budget.ts';
import { withRoom } from './growing.ts';

export const BLANK = -1;

const PAGE_BITS = 5;
const PAGE_SIZE = 1 << PAGE_BITS;
const NO_PAGES = new Int32Array(0);

/** A table of integers by row and column. Each row is split into pages, and only pages that are written take memory. */
export class SparseTable<Column extends number> {
  size = 0;
  private cells: Int32Array = new Int32Array(4096);
  /** By row and page: the index in `cells` at which the page ends, or 0. */
  private pageTables: Int32Array[] = [];

  constructor(private readonly meter: Meter) {}

  get(row: number, column: Column): number {
    const pageTable = this.pageTables[row] ?? NO_PAGES;
    const page = column >> PAGE_BITS;
    const end = page < pageTable.length ? (pageTable[page] as number) : 0;
    return end === 0 ? BLANK : (this.cells[end - 1 - (column & (PAGE_SIZE - 1))] as number);
  }

  set(row: number, column: Column, value: number): void {
    const page = column >> PAGE_BITS;
    const pageTable = this.pageTableOf(row, page);
    if (pageTable[page] === 0) {
      this.cells = withRoom(this.cells, this.size + PAGE_SIZE).fill(BLANK, this.size, this.size + PAGE_SIZE);
      this.size += PAGE_SIZE;
      pageTable[page] = this.size;
      this.meter.charge(COSTS.tableCell, PAGE_SIZE);
    }
    this.cells[(pageTable[page] as number) - 1 - (column & (PAGE_SIZE - 1))] = value;
  }

  /** It keeps its memory for the next search, because the garbage collector frees large arrays too late. */
  clear(): void {
    this.size = 0;
    this.pageTables = [];
  }

  private pageTableOf(row: number, page: number): Int32Array {
    const { pageTables } = this;
    while (pageTables.length <= row) pageTables.push(NO_PAGES);
    const old = pageTables[row] as Int32Array;
    const pageTable = withRoom(old, page + 1);
    if (pageTable !== old) this.meter.charge(COSTS.tableCell, pageTable.length);
    pageTables[row] = pageTable;
    return pageTable;
  }
}
