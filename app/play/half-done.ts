import type { Level } from '../game/level.ts';
import { levelIdOf } from '../game/level-id.ts';
import type { SavedHistory } from '../profile/documents.ts';
import type { Profile } from '../profile/profile.ts';
import { type Kept, keptIn, Slot } from '../profile/slot.ts';

/** Past this many half-done puzzles, the one that was left longest ago is forgotten. */
const MOST_KEPT = 200;

export interface HalfDone {
  readonly history: SavedHistory;
  /** Whether he has undone, restarted or taken a hint. */
  readonly isHelped: boolean;
}

export function isBegun(profile: Profile, level: Level): boolean {
  const id = levelIdOf(level);
  return Object.values(profile.read('half-done').kept).some(({ owner }) => owner === id);
}

/** Where one puzzle is kept while it is half done. A puzzle is known by its grid, wherever it is opened from. */
export class HalfDoneSlot {
  /** The puzzle as he left it. */
  readonly found: HalfDone | undefined;
  private readonly slot: Slot<'half-done'>;
  private readonly owner: string;
  private isFilled: boolean;

  constructor(profile: Profile, level: Level) {
    this.owner = levelIdOf(level);
    const all = keptIn(profile, 'half-done');
    const own = all.filter(({ owner }) => owner === this.owner);
    const oldest = all.filter(({ owner }) => owner !== this.owner).slice(MOST_KEPT - 1);
    this.slot = new Slot(profile, 'half-done', [...own, ...oldest]);
    this.found = joined(own);
    this.isFilled = own.length > 0;
  }

  /** Undefined empties the slot. A `checkpoint` does not wait for the disk. */
  keep(halfDone: HalfDone | undefined, how: 'save' | 'checkpoint'): void {
    if (!halfDone && !this.isFilled) return;
    this.isFilled = halfDone !== undefined;
    void this.slot[how](halfDone ? { owner: this.owner, ...halfDone } : null);
  }
}

/**
 * If two tabs or devices each went on with the puzzle, he finds the latest version. The others lie before it in its
 * history, as if he had restarted from each, so nothing is lost and nothing needs to be asked.
 */
function joined([latest, ...others]: readonly Kept<'half-done'>[]): HalfDone | undefined {
  if (!latest) return undefined;
  const { history } = latest;
  const known = new Set([...history.earlier, history.now].map(({ moves }) => moves));
  const theirs = others
    .toReversed()
    .flatMap(({ history: { earlier, now } }) => [...earlier, now])
    .filter(({ moves }) => moves !== '' && !known.has(moves) && known.add(moves));
  return {
    history: { ...history, earlier: [...theirs, ...history.earlier] },
    isHelped: [latest, ...others].some(({ isHelped }) => isHelped),
  };
}
