// Every way of taking a seat. Each promises a seed, and then opens the table.
import { go, redirect } from "../lib/address.js";
import { asPlayer } from "./account.js";
import { call } from "./client.js";
import { promiseSeed } from "./seeds.js";

/** @param {(seed_hash: string) => Promise<Match>} take @param {(path: string) => void} [open] */
async function sit(take, open = go) {
  const hash = promiseSeed();
  open(`/match/${(await asPlayer(() => take(hash))).id}`);
}

/** @param {NewMatch} match */
export const create = (match) =>
  sit((seed_hash) => call("post", "/matches", { body: { ...match, seed_hash } }));

/** @param {Preset} preset */
export const quickMatch = (preset) =>
  sit((seed_hash) => call("post", "/quick-match", { body: { preset, seed_hash } }));

/** @param {string} code */
export const joinByCode = (code) =>
  sit((seed_hash) => call("post", "/matches/join", { body: { code, seed_hash } }), redirect);

/** @param {string} id */
export const join = (id) =>
  sit((seed_hash) => call("post", "/matches/{id}/join", { id, body: { seed_hash } }));

/** @param {string} id */
export const rematch = (id) =>
  sit((seed_hash) => call("post", "/matches/{id}/rematch", { id, body: { seed_hash } }));
