import { withRoom } from './growing.ts';

const PAGE_BITS = 16;
const PAGE_SIZE = 1 << PAGE_BITS;
/** Growing fourfold from this comes to exactly a page. */
const FIRST_SIZE = 1024;
const NO_ROOM = new Int32Array(0);

/** Held weakly, so that the memory goes back to the system once the solver rests. */
let spare = new WeakRef<Int32Array[]>([]);
/** The arrays that were made in the innermost `reusingPages`, and have outgrown their first page. */
let borrowers: PagedArray[] | undefined;

/**
 * Runs `work`, and then keeps the pages of the arrays that it made for the next search, since the garbage collector would free
 * them only after that had built its own. Nothing that `work` returns may hold such an array.
 */
export function reusingPages<Result>(work: () => Result): Result {
  const outer = borrowers;
  const own: PagedArray[] = [];
  borrowers = own;
  try {
    return work();
  } finally {
    borrowers = outer;
    if (own.length > 0) spare = new WeakRef([...(spare.deref() ?? []), ...own.flatMap((array) => array.release())]);
  }
}

/** An endless array of integers, each 0 until it is set. It grows a page at a time, so a large one is never copied. */
export class PagedArray {
  /** It grows to a whole page by copying. Most arrays stay within it. */
  private first: Int32Array = NO_ROOM;
  private readonly later: Int32Array[] = [];
  private readonly scope = borrowers;

  get(index: number): number {
    if (index < this.first.length) return this.first[index] as number;
    const page = (index >> PAGE_BITS) - 1;
    if (page < 0 || page >= this.later.length) return 0;
    return (this.later[page] as Int32Array)[index & (PAGE_SIZE - 1)] as number;
  }

  set(index: number, value: number): void {
    if (index < this.first.length) this.first[index] = value;
    else this.pageOf(index)[index & (PAGE_SIZE - 1)] = value;
  }

  /** It keeps its memory. */
  clear(): void {
    this.first.fill(0);
    for (const page of this.later) page.fill(0);
  }

  /** Gives up its later pages. */
  release(): Int32Array[] {
    return this.later.splice(0);
  }

  private pageOf(index: number): Int32Array {
    const page = (index >> PAGE_BITS) - 1;
    return page >= 0 && page < this.later.length ? (this.later[page] as Int32Array) : this.growTo(index);
  }

  private growTo(index: number): Int32Array {
    const { later } = this;
    while (index >= this.first.length && this.first.length < PAGE_SIZE)
      this.first = withRoom(this.first, Math.max(this.first.length + 1, FIRST_SIZE));
    if (index < PAGE_SIZE) return this.first;
    if (later.length === 0) this.scope?.push(this);
    while (later.length < index >> PAGE_BITS) later.push(spare.deref()?.pop()?.fill(0) ?? new Int32Array(PAGE_SIZE));
    return later.at(-1) as Int32Array;
  }
}
