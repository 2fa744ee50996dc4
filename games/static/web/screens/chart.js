import { h } from "../lib/dom.js";
import { language, t } from "../text/index.js";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 170, 34, 10, 12, 26];

/** @param {Schemas["RatingChange"][]} changes Oldest first, and at least one. */
export function ratingChart(changes) {
  const ratings = [changes[0].rating - changes[0].change, ...changes.map(({ rating }) => rating)];
  const low = Math.floor(Math.min(...ratings));
  const step = Math.max(1, Math.ceil((Math.max(...ratings) - low) / 3));
  const x = (/** @type {number} */ index) => LEFT + ((WIDTH - LEFT - RIGHT) * index) / changes.length;
  const y = (/** @type {number} */ rating) =>
    HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * (rating - low)) / (3 * step);
  const day = (/** @type {number} */ index) =>
    new Date(changes[index].at).toLocaleDateString(language(), { month: "short", day: "numeric" });
  const last = ratings[changes.length];
  const label = t("ratingChart", {
    count: changes.length,
    first: ratings[0].toFixed(1),
    last: last.toFixed(1),
  });
  return h(
    "svg.chart",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    [0, 1, 2, 3]
      .map((line) => low + line * step)
      .map((rating) => [
        h("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(rating), y2: y(rating) }),
        h("text", { x: LEFT - 8, y: y(rating) + 4, "text-anchor": "end" }, rating),
      ]),
    h("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`).join(" ") }),
    h("circle", { cx: x(changes.length), cy: y(last), r: 4 }),
    h("text", { x: LEFT, y: HEIGHT - 6 }, day(0)),
    h("text", { x: WIDTH - RIGHT, y: HEIGHT - 6, "text-anchor": "end" }, day(changes.length - 1)),
  );
}
