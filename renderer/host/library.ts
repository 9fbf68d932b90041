import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { CAMPAIGN_ID, isShippedId, type Pack, type PackName } from '../../app/game/pack.ts';
import { followPack } from '../../app/play/unlocking.ts';
import { host } from './host.ts';
import { profile } from './profile.ts';

const packs = new Map<string, Signal<Pack>>();
const openedCount = signal(0);
const currentId = signal(CAMPAIGN_ID);

export const packNames = signal<readonly PackName[]>([]);
/** The pack that the menus are about. */
export const currentPack = computed(() => livePack(currentId.value).value);

const isShipped = ({ id }: PackName): boolean => isShippedId(id);

/** The list is complete only after `openShippedPacks` has been awaited. */
export const shippedPacks = computed(() => {
  openedCount.value;
  return packNames.value.filter(isShipped).flatMap(({ id }) => packs.get(id)?.value ?? []);
});

export async function openShippedPacks(): Promise<void> {
  await Promise.all(
    packNames.value.filter((name) => isShipped(name) && !packs.has(name.id)).map(({ id }) => openPack(id)),
  );
}

/** A pack that has been opened, as a signal that follows its files. */
export function livePack(id: string): ReadonlySignal<Pack> {
  const pack = packs.get(id);
  if (!pack) throw new RangeError(`The pack ${id} has not been opened.`);
  return pack;
}

/** If the current pack's folder has gone, the menus fall back on the campaign. */
export function receivePackNames(names: readonly PackName[]): void {
  packNames.value = names;
  if (!names.some(({ id }) => id === currentId.value)) currentId.value = CAMPAIGN_ID;
}

export async function openPack(id: string): Promise<ReadonlySignal<Pack>> {
  receivePack(await host.request('open-pack', id));
  return livePack(id);
}

export async function choosePack(id: string): Promise<void> {
  await openPack(id);
  currentId.value = id;
}

/** A file that has not changed stays the same object, so that the components that show it need not render again. */
export function receivePack(pack: Pack): void {
  const known = packs.get(pack.id) ?? signal(pack);
  const before = new Map(known.peek().files.map((file) => [file.fileName + file.stamp, file]));
  packs.set(pack.id, known);
  openedCount.value = packs.size;
  known.value = { ...pack, files: pack.files.map((file) => before.get(file.fileName + file.stamp) ?? file) };
  followPack(profile, known.peek());
}

/** Brings each open pack's progress up to date. Call it after a backup has been restored. */
export function followOpenPacks(): void {
  for (const pack of packs.values()) followPack(profile, pack.peek());
}
