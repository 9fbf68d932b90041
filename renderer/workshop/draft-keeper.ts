import { effect, untracked } from '@preact/signals';
import type { Unfinished } from '../../app/profile/documents.ts';
import { type Kept, Slot } from '../../app/profile/slot.ts';
import { profile } from '../host/profile.ts';

export type Draft = Omit<Unfinished['draft'], 'order'>;

/** The draft reaches the disk this long after the first change that it lacks. */
const DRAFT_MS = 250;

/** Keeps an editor's unsaved work in the profile, for the day that the game does not get to ask. */
export class DraftKeeper {
  private readonly slot: Slot<'draft'>;
  private readonly stop: () => void;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private hasKept: boolean;

  /** `current` is null while there is nothing unsaved. */
  constructor(
    private readonly current: () => Draft | null,
    continues?: Kept<'draft'>,
  ) {
    this.slot = new Slot(profile, 'draft', continues && [continues]);
    this.hasKept = continues !== undefined;
    this.stop = effect(() => {
      const draft = current();
      untracked(() => this.follow(draft));
    });
  }

  /** True once it has been written. */
  save(): Promise<boolean> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.slot.save(this.current());
  }

  async discard(): Promise<void> {
    this.stop();
    clearTimeout(this.timer);
    if (this.hasKept) await this.slot.save(null);
  }

  private follow(draft: Draft | null): void {
    this.hasKept ||= draft !== null;
    if (!this.hasKept) return;
    this.slot.checkpoint(draft);
    this.timer ??= setTimeout(() => void this.save(), DRAFT_MS);
  }
}
