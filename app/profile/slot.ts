import type { Change } from './changes.ts';
import type { Unfinished, UnfinishedName } from './documents.ts';
import type { Profile } from './profile.ts';

/** A run, a draft or a board game, as it was found in the profile. */
export type Kept<Name extends UnfinishedName> = Unfinished[Name] & { readonly key: string };

/**
 * The stored entries, the latest first. An owner has several only if two tabs or devices each went on with its work.
 */
export function keptIn<Name extends UnfinishedName>(
  profile: Pick<Profile, 'read'>,
  name: Name,
  owner?: string,
): Kept<Name>[] {
  return Object.entries(profile.read(name).kept as Record<string, Unfinished[Name]>)
    .filter(([, entry]) => owner === undefined || entry.owner === owner)
    .map(([key, entry]) => ({ ...entry, key }))
    .sort((a, b) => b.order - a.order);
}

/**
 * The entry in which one run, editor or board game keeps its unfinished work. Only its creator writes to it: whoever
 * continues the work makes a new slot. So if two tabs go on with the same work, both versions are kept.
 */
export class Slot<Name extends UnfinishedName> {
  readonly key: string;
  private order = 0;
  private isFilled = false;

  /** The first write removes the entries in `replaces`, except any that have been written to since they were read. */
  constructor(
    private readonly profile: Profile,
    private readonly name: Name,
    private readonly replaces: readonly { readonly key: string; readonly order: number }[] = [],
  ) {
    this.key = profile.newId();
  }

  /** Whether another tab has continued, replaced or thrown away what was last written here. */
  get isTakenAway(): boolean {
    return this.isFilled && !(this.key in this.profile.read(this.name).kept);
  }

  /** Null empties the slot. */
  save(entry: Omit<Unfinished[Name], 'order'> | null): Promise<boolean> {
    return this.profile.save(this.changeTo(entry));
  }

  checkpoint(entry: Omit<Unfinished[Name], 'order'> | null): void {
    this.profile.checkpoint(this.changeTo(entry));
  }

  private changeTo(entry: Omit<Unfinished[Name], 'order'> | null): Change {
    const { name, key } = this;
    this.isFilled = entry !== null;
    this.order = Math.max(this.order, keptIn(this.profile, name)[0]?.order ?? 0) + 1;
    const replaces = this.replaces.map((old) => ({ key: old.key, order: old.order }));
    return { to: name, key, entry: entry && { ...entry, order: this.order }, replaces } as Change;
  }
}
