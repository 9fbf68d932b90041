// A tab holds a Web Lock for each slot whose work it has open. The browser lets go when the tab closes or crashes.
// A page without HTTPS or storage gets no locks, and then no work counts as open.

const lockName = (slotKey: string): string => `rickys-adventure/slot/${slotKey}`;

/** Tells other tabs that the work in a slot is open here, until the returned function is called. */
export function markOpen(slotKey: string): () => void {
  let release: () => void;
  const closed = new Promise<void>((resolve) => {
    release = resolve;
  });
  navigator.locks?.request(lockName(slotKey), () => closed).catch(() => {});
  return () => release();
}

/** The unfinished work that no tab has open. */
export async function abandoned<Work extends { readonly key: string }>(works: readonly Work[]): Promise<Work[]> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return works.filter(({ key }) => !locks?.held?.some(({ name }) => name === lockName(key)));
}
