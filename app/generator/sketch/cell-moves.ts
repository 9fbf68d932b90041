import { SYMBOLS } from '../../game/level.ts';
import { ACROSS, BELOW_BOARD, type Board, ON_BOARD } from './board.ts';

/** What can happen in a move that is worth building a level round. Each is a bit. */
export const MOTIFS = {
  rope: 1,
  belt: 2,
  bridge: 4,
  lever: 8,
  portal: 16,
  'crate-drop': 32,
  'on-crate': 64,
  'on-block': 128,
  'crate-ride': 256,
  'crate-by-lever': 512,
  'crate-by-bridge': 1024,
  'crate-smash': 2048,
  'lever-in-fall': 4096,
  'through-bridge': 8192,
  'crate-on-crate': 16384,
  'crate-on-lever': 32768,
  'crate-stops-belt': 65536,
} as const;
export type Motif = keyof typeof MOTIFS;

/** One more motif for each colour: he or a crate passes or rests on a block of it. */
export function blockMotif(colourBit: number): number {
  return Math.abs(colourBit) << 20;
}

export const ITEMS = { key: 1, gem: 2, door: 4 } as const;
export const WAYS = [-1, 1, -ACROSS, ACROSS] as const;
/** In the stead of a cell: he has died, or is carried round for ever. */
export const GONE = -1;

export interface Arrangement {
  readonly levers: number;
  readonly bridges: number;
  readonly crates: readonly number[];
}

const [FIRM, LADDER, ROPE, HAZARD, BARS_CRATES] = [1, 2, 4, 8, 16];
const LONGEST_CARRY = 120;

const { ground, ladder, rope, spikes, beltLeft, beltRight, bridge, crate, start, key, gem, door } = SYMBOLS;
const TRAITS = new Map<string, number>([
  ...[ground, beltLeft, beltRight].map((symbol) => [symbol, FIRM] as const),
  [ladder, LADDER | BARS_CRATES],
  [rope, ROPE],
  [spikes, HAZARD],
  ...[...'123@&'].map((symbol) => [symbol, BARS_CRATES] as const),
]);
const ITEM_OF: Readonly<Record<string, number>> = { [key]: ITEMS.key, [gem]: ITEMS.gem, [door]: ITEMS.door };

/**
 * The rules a whole cell at a time, with no enemy moving: many times as quick as the solver, and blind to what can
 * be done partway into a cell. So it only guides the search for a level, and proves nothing.
 */
export class CellMoves implements Arrangement {
  readonly start: number;
  readonly first: Arrangement;
  /** These tell of the last move. */
  levers = 0;
  bridges = 0;
  crates: readonly number[] = [];
  changeCount = 0;
  items = 0;
  motifs = 0;

  private readonly traits: Uint8Array;
  /** By cell: the bit of its lever, of its block (negative if open at first), or of its bridge; and its belt's way. */
  private readonly leverBits: Int8Array;
  private readonly blockBits: Int8Array;
  private readonly bridgeBits: Int32Array;
  private readonly beltWays: Int8Array;
  private readonly itemBits: Int8Array;
  private readonly twins: Int16Array;

  constructor(board: Board) {
    const { length } = board;
    this.traits = new Uint8Array(length);
    for (let at = 0; at < length; at++) this.traits[at] = TRAITS.get(board[at] as string) ?? 0;
    [this.leverBits, this.blockBits, this.beltWays, this.itemBits] = [1, 2, 3, 4].map(() => new Int8Array(length)) as [
      Int8Array,
      Int8Array,
      Int8Array,
      Int8Array,
    ];
    this.bridgeBits = new Int32Array(length);
    this.twins = new Int16Array(length);
    const crates: number[] = [];
    let bridgeCount = 0;
    for (const at of ON_BOARD) {
      const symbol = board[at] as string;
      if (symbol === SYMBOLS.air || symbol === ground) continue;
      const bitAmong = (symbols: string): number => (symbols.includes(symbol) ? 1 << symbols.indexOf(symbol) : 0);
      this.leverBits[at] = bitAmong('123');
      this.blockBits[at] = bitAmong('RYT') - bitAmong('ryt');
      this.beltWays[at] = Number(symbol === beltRight) - Number(symbol === beltLeft);
      this.itemBits[at] = ITEM_OF[symbol] ?? 0;
      if (symbol === bridge) this.bridgeBits[at] = (this.bridgeBits[at - 1] as number) || 1 << bridgeCount++;
      if (symbol === crate) crates.push(at);
      if (bitAmong('@&')) this.twins[at] = board.indexOf(symbol) + board.lastIndexOf(symbol) - at;
    }
    this.crates = crates;
    const home = board.indexOf(start);
    this.settle(home, home);
    this.start = this.carry(home);
    this.first = { levers: this.levers, bridges: this.bridges, crates: this.crates };
  }

  /** Where he comes to rest, or `GONE`. It is `at`, with the same crates, if he cannot go that way. */
  move({ levers, bridges, crates }: Arrangement, at: number, way: number): number {
    this.levers = levers;
    this.bridges = bridges;
    this.crates = crates;
    this.changeCount = 0;
    this.items = 0;
    this.motifs = 0;
    const to = at + way;
    if (way === -ACROSS || way === ACROSS) {
      const canClimb = this.has(at, way > 0 ? LADDER | ROPE : LADDER) || (way > 0 && this.has(to, LADDER));
      return canClimb && !this.isSolid(to) ? this.carry(this.enter(at, to)) : at;
    }
    if (crates.includes(to) && !crates.includes(to - ACROSS) && this.hasRoom(to + way, way, at, at)) {
      this.crates = crates.map((each) => (each === to ? to + way : each));
      if (this.settle(at, at)) {
        this.changeCount++;
        this.motifs |= MOTIFS['crate-drop'];
      }
    }
    const isAgainstBelt = this.beltWays[to + ACROSS] === -way || this.beltWays[at + ACROSS] === -way;
    return this.carry(this.isSolid(to) || isAgainstBelt ? at : this.enter(at, to));
  }

  private carry(from: number): number {
    let at = from;
    for (let cells = 0; at !== GONE && cells < LONGEST_CARRY; cells++) {
      const below = at + ACROSS;
      const way = this.beltWays[below] as number;
      if (way !== 0 && !this.isSolid(at + way)) {
        this.motifs |= MOTIFS.belt;
        at = this.beltWays[below + way] === -way ? GONE : this.enter(at, at + way);
      } else if (this.isSolid(below) || this.has(below, LADDER) || this.has(at, LADDER | ROPE)) {
        this.noteFooting(at, way);
        return at;
      } else {
        if (this.leverBits[below]) this.motifs |= MOTIFS['lever-in-fall'];
        if (this.bridgeBits[below]) this.motifs |= MOTIFS['through-bridge'];
        at = this.enter(at, below);
      }
    }
    return GONE;
  }

  private noteFooting(at: number, beltWay: number): void {
    const below = at + ACROSS;
    if (this.crates.includes(below)) {
      this.motifs |= MOTIFS['on-crate'];
      if (this.crates.includes(below + ACROSS)) this.motifs |= MOTIFS['crate-on-crate'];
      if (this.leverBits[below + ACROSS]) this.motifs |= MOTIFS['crate-on-lever'];
    } else if (this.blockBits[below]) this.motifs |= MOTIFS['on-block'] | blockMotif(this.blockBits[below] as number);
    else if (this.has(at, ROPE)) this.motifs |= MOTIFS.rope;
    if (beltWay !== 0 && this.crates.includes(at + beltWay)) this.motifs |= MOTIFS['crate-stops-belt'];
  }

  private enter(from: number, to: number): number {
    if (to >= BELOW_BOARD || this.has(to, HAZARD)) return GONE;
    this.leave(from, to, from);
    const lever = this.leverBits[to] as number;
    if (lever) {
      this.levers ^= lever;
      this.changeCount++;
      const whole = this.crates.filter((each) => !this.isFirm(each));
      this.motifs |= MOTIFS.lever | (whole.length < this.crates.length ? MOTIFS['crate-smash'] : 0);
      if (whole.length < this.crates.length) {
        this.crates = whole;
        this.motifs |= blockMotif(lever);
      }
      if (this.settle(from, to)) this.motifs |= MOTIFS['crate-by-lever'];
    }
    this.items |= this.itemBits[to] as number;
    this.motifs |= blockMotif(this.blockBits[to] as number);
    const end = (this.twins[to] as number) || to;
    if (end !== to) {
      this.motifs |= MOTIFS.portal;
      this.leave(to, end, end);
    }
    const isFreeing = (each: number): boolean => each === from - ACROSS || Math.abs(each - from) === 1;
    if (this.crates.some(isFreeing)) this.settle(end, end);
    return end;
  }

  private leave(from: number, to: number, alsoIn: number): void {
    const bit = this.bridgeBits[from + ACROSS] as number;
    if (bit === 0 || (this.bridges & bit) !== 0 || this.bridgeBits[to + ACROSS] === bit) return;
    this.bridges |= bit;
    this.changeCount++;
    this.motifs |= MOTIFS.bridge | (this.settle(alsoIn, to) ? MOTIFS['crate-by-bridge'] : 0);
  }

  /** With Ricky in these two cells. Returns whether a crate dropped. */
  private settle(one: number, other: number): boolean {
    let hasDropped = false;
    for (let isMoving = true; isMoving; ) {
      let [mover, target] = [0, 0];
      for (const at of this.crates) {
        const way = this.beltWays[at + ACROSS] as number;
        const to = this.hasRoom(at + ACROSS, 0, one, other)
          ? at + ACROSS
          : way && this.hasRoom(at + way, way, one, other)
            ? at + way
            : 0;
        const isSameRow = Math.floor(at / ACROSS) === Math.floor(mover / ACROSS);
        if (to && (isSameRow ? at < mover : at > mover)) [mover, target] = [at, to];
      }
      isMoving = mover !== 0;
      if (!isMoving) break;
      if (target === mover + ACROSS) hasDropped = true;
      else this.motifs |= MOTIFS['crate-ride'];
      this.motifs |= blockMotif(this.blockBits[target] as number);
      this.crates = this.crates.map((at) => (at === mover ? target : at)).filter((at) => at < BELOW_BOARD);
    }
    return hasDropped;
  }

  private hasRoom(at: number, way: number, one: number, other: number): boolean {
    const isAgainstBelt = way !== 0 && this.beltWays[at + ACROSS] === -way;
    return at !== one && at !== other && !isAgainstBelt && !this.has(at, BARS_CRATES) && !this.isSolid(at);
  }

  private isSolid(at: number): boolean {
    return this.isFirm(at) || this.crates.includes(at);
  }

  private isFirm(at: number): boolean {
    const block = this.blockBits[at] as number;
    if (block !== 0) return block > 0 === ((this.levers & Math.abs(block)) === 0);
    return this.has(at, FIRM) || ((this.bridgeBits[at] as number) & ~this.bridges) !== 0;
  }

  private has(at: number, traits: number): boolean {
    return ((this.traits[at] as number) & traits) !== 0;
  }
}
