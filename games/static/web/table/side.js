// The scores and the latest moves: beside the table on a wide screen, in its menu on a narrow one.
import { h } from "../lib/dom.js";
import { t } from "../text/index.js";
import { narrate } from "./narration.js";
import { totals } from "./results.js";

export const LOGGED_BEATS = 14;

/** @param {Frame} frame @param {Beat[]} beats Those shown so far. */
export function scoresAndMoves(frame, beats) {
  const lines = beats.slice(-LOGGED_BEATS).flatMap((beat) => narrate(beat.events));
  return [
    h("h2", {}, t("scores")),
    totals(frame),
    lines.length > 0 && [
      h("h2", {}, t("moves")),
      h(
        "ol.log",
        {},
        lines
          .slice(-LOGGED_BEATS)
          .reverse()
          .map((line) => h("li", {}, line)),
      ),
    ],
  ];
}
