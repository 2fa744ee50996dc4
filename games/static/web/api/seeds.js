// This browser's share of each deal: promised by its hash on sitting down, revealed at the start.
import { load, save } from "../lib/storage.js";
import { hex, sha256Of } from "../verify/sha256.js";
import { call } from "./client.js";

const KEPT = 500;

/**
 * `seen` is the last event before the reveal. Its hash pins what the server had committed to by then.
 * @typedef {{seed: string, hash: string, match?: string, seat?: number, seen?: {seq: number, hash: string}}} Kept
 */

/** @returns {Kept[]} */
export const keptSeeds = () => load("seeds", []);

/** @returns {string} The `seed_hash` of a new seed. */
export function promiseSeed() {
  const seed = hex(crypto.getRandomValues(new Uint8Array(16)));
  const hash = sha256Of(seed);
  save("seeds", [...keptSeeds().slice(1 - KEPT), { seed, hash }]);
  return hash;
}

/**
 * A seat taken on another device has no seed here, and the server soon deals without it.
 * @param {string} id @param {number} seat @param {number} turn @param {AbortSignal} signal
 */
export async function reveal(id, seat, turn, signal) {
  /** @type {MatchEvent[]} */
  const events = [];
  for (let more = true; more;) {
    const page = await call("get", "/matches/{id}/events", {
      id,
      query: { after: events.length, wait: 0 },
      signal,
    });
    events.push(...page.events);
    more = page.more;
  }
  const promised = events.findLast((event) => event.type === "seat_taken" && event.seat === seat)?.seed_hash;
  const seeds = keptSeeds();
  const kept = seeds.find(({ hash }) => hash === promised);
  if (!kept) return;
  const { seq, hash } = events[events.length - 1];
  Object.assign(kept, { match: id, seat, seen: kept.seen ?? { seq, hash } });
  save("seeds", seeds);
  await call("post", "/matches/{id}/moves", {
    id,
    body: { turn, action: "reveal", client_seed: kept.seed },
    signal,
  });
}
