// How cards look and what they are called. Nothing here knows what beats what.
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { listed, t, tCode } from "../text/index.js";

/** @type {Record<string, string>} */
const SYMBOLS = { S: "♠\uFE0E", H: "♥\uFE0E", D: "♦\uFE0E", C: "♣\uFE0E" };
/** @type {Record<string, string>} */
const RANKS = { T: "10", "<": "<3", ">": ">2" };

/** @param {string} card */
const isJoker = (card) => card.startsWith("JK");
/** @param {string} card */
const rankOf = (card) => RANKS[card[0]] ?? card[0];

/** @param {string[]} suits */
export const suitSymbols = (suits) => suits.map((suit) => SYMBOLS[suit]).join("");

/** @param {string} card */
export const shortName = (card) => (isJoker(card) ? t("joker") : rankOf(card) + (SYMBOLS[card[1]] ?? ""));

/** For a screen reader. @param {string} card */
export function cardName(card) {
  if (isJoker(card)) return t("joker");
  const rank = tCode(`rank.${card[0]}`) || rankOf(card);
  return card[1] === "*" ? rank : t("card", { rank, suit: tCode(`suit.${card[1]}`) });
}

/** @param {string[]} cards @param {string[]} jokerAs @returns {[string, string | undefined][]} */
function withReadings(cards, jokerAs) {
  const readings = [...jokerAs];
  return cards.map((card) => [card, isJoker(card) ? readings.shift() : undefined]);
}

/** @param {string[]} cards @param {string[]} [jokerAs] @param {boolean} [spoken] */
export function cardsText(cards, jokerAs = [], spoken = false) {
  const name = spoken ? cardName : shortName;
  const names = withReadings(cards, jokerAs).map(([card, as]) =>
    as ? t("jokerAs", { card: name(as) }) : name(card),
  );
  return spoken ? listed(names) : names.join(" ");
}

/** @param {string} card @param {string} [as] What a joker stands for. */
export function face(card, as) {
  const suit = isJoker(card) ? "star" : card[1];
  const shown = as ?? card;
  return h(
    "span.card",
    { key: card, "data-suit": suit },
    h(
      "span.corner",
      {},
      h("b", {}, !isJoker(shown) && rankOf(shown)),
      icon(shown[1] in SYMBOLS ? shown[1] : "star"),
    ),
    h("span.pip", {}, icon(suit)),
  );
}

/** Cards side by side, overlapping when they must. @param {string[]} cards @param {string[]} [jokerAs] */
export const fan = (cards, jokerAs = []) =>
  h(
    "span.fan",
    { role: "img", "aria-label": cardsText(cards, jokerAs, true), style: `--count: ${cards.length}` },
    withReadings(cards, jokerAs).map(([card, as]) => face(card, as)),
  );

/** Small cards, which wrap. @param {string[]} cards */
export const tiles = (cards) =>
  cards.length > 0 &&
  h(
    "span.tiles",
    { role: "img", "aria-label": cardsText(cards, [], true) },
    cards.map((card) => face(card)),
  );
