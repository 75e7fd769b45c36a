/** Keeps a phone's screen on through the shuffle, so that it need not be unlocked for the next deal. */

const AWAKE_MS = 5 * 60_000;

export async function stayAwake(): Promise<void> {
  // Each tap takes a lock of its own, and the screen may sleep once the last is released.
  const lock = await navigator.wakeLock?.request().catch(() => undefined);
  if (lock) setTimeout(() => lock.release(), AWAKE_MS);
}
