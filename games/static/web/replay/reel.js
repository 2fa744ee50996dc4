// A position in a finished match, which can be stepped, scrubbed or left to play.
import { beatsOf, lengthOf } from "../table/beats.js";

const SHORTEST_MS = 60;

export class Reel {
  index = 0;
  isPlaying = false;
  #timer = 0;

  /** @param {MatchEvent[]} events @param {number} seq The event to start at. @param {() => void} changed */
  constructor(events, seq, changed) {
    const beats = beatsOf(events);
    const dealt = beats.filter(({ frame }) => frame.round > 0);
    this.beats = dealt.length ? dealt : beats;
    this.index = this.indexOf(seq);
    this.changed = changed;
  }

  get beat() {
    return this.beats[this.index];
  }

  get last() {
    return this.beats.length - 1;
  }

  /** Of the beat that holds an event. @param {number} seq */
  indexOf(seq) {
    return Math.max(
      0,
      this.beats.findLastIndex((beat) => beat.events[0].seq <= seq),
    );
  }

  /** @param {number} index @param {boolean} [play] Go on from there. */
  seek(index, play = false) {
    this.stop();
    this.index = Math.max(0, Math.min(index, this.last));
    this.isPlaying = play && this.index < this.last;
    if (this.isPlaying) {
      this.#timer = setTimeout(
        () => this.seek(this.index + 1, true),
        Math.max(SHORTEST_MS, lengthOf(this.beat)),
      );
    }
    this.changed();
  }

  togglePlay() {
    this.seek(this.index === this.last ? 0 : this.index, !this.isPlaying);
  }

  stop() {
    clearTimeout(this.#timer);
  }
}
