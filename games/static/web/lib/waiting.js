/**
 * Aborts when the network or the tab comes back, the moment to stop waiting and ask again.
 * @param {number} ms Or after this long.
 * @param {AbortSignal} signal Or with this.
 */
export function untilWoken(ms, signal) {
  const woken = new AbortController();
  const wake = () => woken.abort();
  const timer = setTimeout(wake, ms);
  const options = { signal: woken.signal };
  woken.signal.addEventListener("abort", () => clearTimeout(timer));
  signal.addEventListener("abort", wake, options);
  addEventListener("online", wake, options);
  document.addEventListener("visibilitychange", () => document.hidden || wake(), options);
  if (signal.aborted) wake();
  return woken;
}

/** @param {number} ms @param {AbortSignal} signal */
export async function rest(ms, signal) {
  const woken = untilWoken(ms, signal).signal;
  if (!woken.aborted) await new Promise((resolve) => woken.addEventListener("abort", resolve));
}
