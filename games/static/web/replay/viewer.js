import { button, select, shareLink } from "../lib/controls.js";
import { h, inputOf } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { openDialog, speak } from "../lib/notices.js";
import { endsRound, speedSelect } from "../table/beats.js";
import { fan } from "../table/cards.js";
import { felt } from "../table/felt.js";
import { seatName } from "../table/names.js";
import { narrate } from "../table/narration.js";
import { finalSheet, isOver, roundSheet } from "../table/results.js";
import { LOGGED_BEATS, scoresAndMoves } from "../table/side.js";
import { t } from "../text/index.js";
import { showVerdict } from "../verify/report.js";
import { Reel } from "./reel.js";
import { download } from "./sources.js";

const ALL_HANDS = -1;
// Browsers limit how often the address may change.
const ADDRESS_DELAY_MS = 350;

/** @param {string} label */
const named = (label) => ({ "aria-label": label, title: label });

/** Leaves out the cards that passed between other seats. @param {Beat} beat @param {number} eyes @returns {Beat} */
function seenBy(beat, eyes) {
  const isHidden = (/** @type {MatchEvent} */ { type, seat, to }) =>
    type === "cards_given" && ![ALL_HANDS, seat, to].includes(eyes);
  return {
    ...beat,
    events: beat.events.map((event) => (isHidden(event) ? { ...event, cards: undefined } : event)),
  };
}

/** @param {Reel} reel @param {string} told */
function transport(reel, told) {
  /** @param {"first" | "back" | "forward" | "last"} name @param {() => number} target */
  const step = (name, target) => button(icon(name), () => reel.seek(target()), named(t(`step.${name}`)));
  const toggle = reel.isPlaying ? "pause" : "play";
  return [
    h("input.scrubber", {
      type: "range",
      max: reel.last,
      value: reel.index,
      "aria-label": t("moment"),
      "aria-valuetext": `${reel.index + 1}/${reel.last + 1} ${told}`,
      oninput: (/** @type {Event} */ event) => reel.seek(inputOf(event).valueAsNumber),
    }),
    h(
      "div.transport",
      {},
      step("first", () => 0),
      step("back", () => reel.index - 1),
      button(icon(toggle), () => reel.togglePlay(), { class: "primary", ...named(t(`step.${toggle}`)) }),
      step("forward", () => reel.index + 1),
      step("last", () => reel.last),
    ),
  ];
}

/** @param {Visit} visit @param {import("./sources.js").Source} source @param {Match} view */
export function viewer({ id, query, signal, show }, source, view) {
  const reel = new Reel(source.events, Number(query.get("at")), moved);
  let eyes = view.seats.find(({ seat }) => String(seat) === query.get("seat"))?.seat ?? ALL_HANDS;
  let addressTimer = 0;

  const path = () =>
    `/replay/${id}?at=${reel.beat.frame.version}${eyes === ALL_HANDS ? "" : `&seat=${eyes}`}`;

  function moved() {
    draw();
    if (!document.activeElement?.matches(".scrubber"))
      narrate(seenBy(reel.beat, eyes).events, true).forEach(speak);
    clearTimeout(addressTimer);
    if (id)
      addressTimer = setTimeout(
        () => signal.aborted || history.replaceState(null, "", `#${path()}`),
        ADDRESS_DELAY_MS,
      );
  }

  function tools() {
    /** @type {[number, string][]} */
    const seats = view.seats.map((seat) => [seat.seat, t("eyesOf", { name: seatName(seat) })]);
    return h(
      "div.tools",
      {},
      select(t("eyes"), [[ALL_HANDS, t("allHands")], ...seats], eyes, (seat) => {
        eyes = seat;
        moved();
      }),
      id &&
        button(
          icon("link"),
          () => openDialog(t("link"), shareLink(t("momentLink"), path())),
          named(t("link")),
        ),
      button(icon("download"), () => source.record().then(download), named(t("download"))),
      button(t("verify"), () => source.record().then(showVerdict)),
    );
  }

  function draw() {
    const shown = reel.beats
      .slice(Math.max(0, reel.index - LOGGED_BEATS), reel.index + 1)
      .map((beat) => seenBy(beat, eyes));
    const beat = shown[shown.length - 1];
    const { frame } = beat;
    const open = eyes === ALL_HANDS;
    const south = open ? (view.you?.seat ?? 0) : eyes;
    const sheet = endsRound(beat) ? roundSheet(frame) : isOver(frame) && finalSheet(frame);
    const hand = (!open && !sheet && frame.seats[eyes].hand) || [];
    const menu = button(
      icon("menu"),
      () => openDialog(t("menu"), speedSelect(), scoresAndMoves(frame, shown)),
      {
        class: "menu",
        "aria-label": t("menu"),
      },
    );
    show(
      h(
        "div.game.replay",
        {},
        h("h1.unseen", {}, t("replay")),
        h(
          "div.board",
          {},
          source.flaw && h("p.verdict", { "data-verdict": "fail" }, `${t("verify.false")} ${source.flaw}`),
          felt(frame, {
            rounds: view.rules.rounds,
            south,
            open,
            called: beat.calls.length ? beat : null,
            sheet,
            menu,
          }),
          h(
            "div.dock",
            {},
            !open && h("div.seen", {}, hand.length > 0 && fan(hand)),
            h("p.prompt", {}, narrate(beat.events).join(" · ")),
            transport(reel, narrate(beat.events, true).join(" ")),
            tools(),
          ),
        ),
        h("div.side.stack", {}, scoresAndMoves(frame, shown)),
      ),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.altKey || event.metaKey || event.ctrlKey || target.closest("dialog, input, select")) return;
    if (event.key === "ArrowLeft") reel.seek(reel.index - 1);
    else if (event.key === "ArrowRight") reel.seek(reel.index + 1);
    else if (event.key === " " && !target.closest("button")) reel.togglePlay();
    else return;
    event.preventDefault();
  }

  document.addEventListener("keydown", onKey, { signal });
  signal.addEventListener("abort", () => reel.stop());
  draw();
}
