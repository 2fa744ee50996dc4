// Bots answer at once, so their moves wait here and are shown one at a time.
import { beatsOf, endsRound, lengthOf } from "../table/beats.js";
import { LOGGED_BEATS } from "../table/side.js";

const CALL_SHOWN_MS = 1800;
const SHORTEST_SUMMARY_MS = 2000;

export class Pacer {
  /** @type {Beat[]} */ #queue = [];
  /** @type {Beat[]} */ shown = [];
  /** @type {Beat | null} What is on the table, or null once it has caught up with the match. */ beat = null;
  /** @type {Beat | null} The beat whose effects are being announced. */ called = null;
  #timer = 0;
  #callTimer = 0;
  #began = 0;

  /**
   * @param {object} table
   * @param {(beat: Beat | null) => void} table.changed Given the beat, if it is a new one.
   * @param {() => number} table.spare Milliseconds until the viewer's own clock starts to run.
   * @param {() => boolean} table.unhurried Whether a round's results may wait to be dismissed.
   */
  constructor(table) {
    this.table = table;
  }

  get behind() {
    return this.#queue.length;
  }

  /** @param {MatchEvent[]} events */
  add(events) {
    this.#queue.push(...beatsOf(events));
    if (document.hidden) this.skip();
    else if (this.beat) this.#schedule(this.beat);
    else this.next();
  }

  next() {
    clearTimeout(this.#timer);
    const beat = (this.beat = this.#queue.shift() ?? null);
    if (beat) {
      this.shown = [...this.shown.slice(1 - LOGGED_BEATS), beat];
      this.#began = performance.now();
      this.#call(beat);
      this.#schedule(beat);
    }
    this.table.changed(beat);
  }

  /** Jumps to the present, or to a round's results, which nobody should miss. */
  skip() {
    if (this.beat && endsRound(this.beat) && this.table.unhurried()) return;
    const results = this.#queue.findLastIndex(endsRound);
    this.shown.push(...this.#queue.splice(0, results < 0 ? Infinity : results));
    this.called = null;
    this.next();
  }

  stop() {
    clearTimeout(this.#timer);
    clearTimeout(this.#callTimer);
  }

  /** Everything speeds up alike when showing it all would eat into the viewer's time. @param {Beat} beat */
  #schedule(beat) {
    clearTimeout(this.#timer);
    if (endsRound(beat) && this.table.unhurried()) return;
    const elapsed = performance.now() - this.#began;
    const needed = [beat, ...this.#queue].reduce((sum, each) => sum + lengthOf(each), 0);
    const haste = Math.min(1, Math.max(0, this.table.spare() + elapsed) / (needed || 1));
    const length = Math.max(lengthOf(beat) * haste, endsRound(beat) ? SHORTEST_SUMMARY_MS : 0);
    this.#timer = setTimeout(() => this.next(), length - elapsed);
  }

  /** An announcement outlasts its beat, and holds nothing up. @param {Beat} beat */
  #call(beat) {
    if (beat.events[0].type === "round_ended") this.called = null;
    if (!beat.calls.length) return;
    this.called = beat;
    clearTimeout(this.#callTimer);
    this.#callTimer = setTimeout(() => {
      this.called = null;
      this.table.changed(null);
    }, CALL_SHOWN_MS);
  }
}
