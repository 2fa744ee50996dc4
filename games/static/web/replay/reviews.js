// The reviews that a viewer has asked for, by seat.
import { asPlayer } from "../api/account.js";
import { call, insist } from "../api/client.js";
import { rest } from "../lib/waiting.js";

const POLL_MS = 2000;

export class Reviews {
  /** @type {Map<number, Review>} */
  #known = new Map();

  /** @param {string} id @param {AbortSignal} signal @param {() => void} changed */
  constructor(id, signal, changed) {
    this.id = id;
    this.signal = signal;
    this.changed = changed;
  }

  /** @param {number} seat */
  of(seat) {
    return this.#known.get(seat);
  }

  /** Follows it until it is ready. A refusal at the start, such as a spent quota, is final. @param {number} seat */
  async order(seat) {
    if (this.#known.has(seat)) return;
    /** @param {AbortSignal} [signal] */
    const ask = (signal) => call("get", "/matches/{id}/review", { id: this.id, query: { seat }, signal });
    try {
      for (let review = await asPlayer(ask); ; review = await insist(ask, this.signal)) {
        this.#known.set(seat, review);
        this.changed();
        if (review.ready) return;
        await rest(POLL_MS, this.signal);
      }
    } catch (error) {
      this.#known.delete(seat);
      if (this.signal.aborted) return;
      this.changed();
      throw error;
    }
  }
}
