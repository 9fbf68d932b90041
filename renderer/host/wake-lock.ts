/** The same as the time without input after which the game pauses itself. */
const AWAKE_MS = 180_000;

let lock: Promise<WakeLockSentinel | undefined> | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

/** Keeps the screen on for the next few minutes. */
export function stayAwake(): void {
  lock ??= takeLock();
  clearTimeout(timer);
  timer = setTimeout(async () => (await lock)?.release(), AWAKE_MS);
}

async function takeLock(): Promise<WakeLockSentinel | undefined> {
  const forget = (): undefined => {
    lock = undefined;
  };
  // A browser has none on a page without HTTPS, refuses when the battery is low, and takes it back from a hidden page.
  const sentinel = await navigator.wakeLock?.request('screen').catch(forget);
  sentinel?.addEventListener('release', forget);
  return sentinel;
}
