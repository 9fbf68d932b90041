import { computed, effect, untracked } from '@preact/signals';
import type { Unfinished } from '../../app/profile/documents.ts';
import { type Kept, Slot } from '../../app/profile/slot.ts';
import { host } from '../host/host.ts';
import { markOpen } from '../host/open-slots.ts';
import { profile } from '../host/profile.ts';

/** A level's draft, or that of a pack's title and look. */
export type DraftName = 'draft' | 'pack-draft';
export type Draft<Name extends DraftName = 'draft'> = Omit<Unfinished[Name], 'order'>;

/** A change is written to the disk within this time. */
const DRAFT_MS = 250;

/** Guards unsaved work: the window asks before it closes, and a draft is kept in the profile in case it cannot ask. */
export class DraftKeeper<Name extends DraftName> {
  private readonly slot: Slot<Name>;
  private readonly stops: (() => void)[];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasKept: boolean;

  /** `current` returns null while there is nothing unsaved. */
  constructor(
    name: Name,
    private readonly current: () => Draft<Name> | null,
    continues?: Kept<Name>,
  ) {
    this.slot = new Slot(profile, name, continues && [continues]);
    this.hasKept = continues !== undefined;
    this.stops = [
      markOpen(this.slot.key),
      computed(() => current() !== null).subscribe((isUnsaved) => void host.request('hold-open', isUnsaved)),
      effect(() => {
        const draft = current();
        untracked(() => this.follow(draft));
      }),
      // A tab that could not tell that this work is open may have thrown its draft away.
      effect(() => {
        profile.read(name);
        if (this.slot.isTakenAway) this.saveSoon();
      }),
    ];
  }

  /** True once it has been written. */
  save(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.slot.save(this.current());
  }

  async discard(): Promise<void> {
    for (const stop of this.stops.splice(0)) stop();
    clearTimeout(this.timer);
    await Promise.all([host.request('hold-open', false), this.hasKept && this.slot.save(null)]);
  }

  private follow(draft: Draft<Name> | null): void {
    this.hasKept ||= draft !== null;
    if (!this.hasKept) return;
    this.slot.checkpoint(draft);
    this.saveSoon();
  }

  private saveSoon(): void {
    this.timer ??= setTimeout(() => void this.save(), DRAFT_MS);
  }
}
