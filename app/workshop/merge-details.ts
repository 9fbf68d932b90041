import type { World } from '../game/worlds.ts';
import { PACK_FIELDS, type PackDetails } from './pack-editing.ts';

/** A pack's details as they were when editing began, as the player has them now, and as the file has them now. */
export type Versions<Value = PackDetails> = Readonly<Record<'base' | 'mine' | 'theirs', Value>>;

/** What both sides changed in different ways: a field, or the world that starts at a level's number. */
export type Conflict = (typeof PACK_FIELDS)[number] | 'paths' | number;

export interface Merged {
  /** What must be written to the file as it is now. */
  readonly change: Partial<PackDetails>;
  readonly conflicts: readonly Conflict[];
}

/** A three-way merge, which keeps the changes of both sides. `winner` settles the conflicts. */
export function mergeDetails(versions: Versions, winner: 'mine' | 'theirs'): Merged {
  const conflicts: Conflict[] = [];
  const merge = <Value>(conflict: Conflict, read: (details: PackDetails) => Value): Value => {
    const [base, mine, theirs] = [read(versions.base), read(versions.mine), read(versions.theirs)];
    if (mine === base) return theirs;
    if (theirs === base || theirs === mine) return mine;
    conflicts.push(conflict);
    return read(versions[winner]);
  };

  const { mine, theirs } = versions;
  const fields = [...PACK_FIELDS, 'paths' as const].map(
    (field) => [field, merge(field, (details) => details[field])] as const,
  );
  const changed = fields.filter(([field, value]) => value !== theirs[field]);
  const numbers = [...new Set([...mine.worlds, ...theirs.worlds].map(({ firstNumber }) => firstNumber))];
  const starts = numbers.map((number) => [number, merge(number, (details) => worldFrom(details, number))] as const);
  const worlds = starts.flatMap(([firstNumber, world]) => (world ? [{ world, firstNumber }] : []));
  const hasNewWorlds = starts.some(([number, world]) => world !== worldFrom(theirs, number));
  return { change: { ...Object.fromEntries(changed), ...(hasNewWorlds && { worlds }) }, conflicts };
}

export function worldFrom({ worlds }: PackDetails, levelNumber: number): World | undefined {
  return worlds.find(({ firstNumber }) => firstNumber === levelNumber)?.world;
}
