import type { Meter } from '../limits.ts';
import { withRoom } from './growing.ts';

export const BLANK = -1;

const PAGE_BITS = 5;
const PAGE_SIZE = 1 << PAGE_BITS;
/** These make a state of any kind weigh about the same in memory. */
const NUMBERS_PER_STATE = 8;
const NO_PAGES = new Int32Array(0);

/** Many tables of one number for each spot, of which only the pages that are written take memory. */
export class Sheets {
  size = 0;
  private cells: Int32Array = new Int32Array(4096);
  /** By sheet and page: where the page ends in `cells`, or 0. */
  private directories: Int32Array[] = [];

  constructor(private readonly meter: Meter) {}

  get(sheet: number, spot: number): number {
    const directory = this.directories[sheet] ?? NO_PAGES;
    const page = spot >> PAGE_BITS;
    const end = page < directory.length ? (directory[page] as number) : 0;
    return end === 0 ? BLANK : (this.cells[end - 1 - (spot & (PAGE_SIZE - 1))] as number);
  }

  set(sheet: number, spot: number, value: number): void {
    const page = spot >> PAGE_BITS;
    const directory = this.directoryOf(sheet, page);
    if (directory[page] === 0) {
      this.cells = withRoom(this.cells, this.size + PAGE_SIZE).fill(BLANK, this.size, this.size + PAGE_SIZE);
      this.size += PAGE_SIZE;
      directory[page] = this.size;
      this.meter.states += PAGE_SIZE / NUMBERS_PER_STATE;
    }
    this.cells[(directory[page] as number) - 1 - (spot & (PAGE_SIZE - 1))] = value;
  }

  /** It keeps its memory: left to the garbage collector, that of search after search would pile up. */
  clear(): void {
    this.size = 0;
    this.directories = [];
  }

  private directoryOf(sheet: number, page: number): Int32Array {
    const { directories } = this;
    while (directories.length <= sheet) directories.push(NO_PAGES);
    const old = directories[sheet] as Int32Array;
    const directory = withRoom(old, page + 1);
    if (directory !== old) this.meter.states += directory.length / NUMBERS_PER_STATE;
    directories[sheet] = directory;
    return directory;
  }
}
