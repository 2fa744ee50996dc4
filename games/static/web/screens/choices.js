// The kind of match that this browser last asked for.
import { load, save } from "../lib/storage.js";

const DEFAULTS = {
  preset: /** @type {Preset} */ ("tycoon"),
  level: /** @type {Level} */ ("normal"),
  /** @type {NonNullable<NewMatch["rules"]>} Only the switches that differ from the preset's. */
  rules: {},
  friends: 5,
  seconds: 0,
  hints: true,
  visibility: /** @type {NonNullable<NewMatch["visibility"]>} */ ("unlisted"),
};

/** @returns {typeof DEFAULTS} */
export const choices = () => ({ ...DEFAULTS, ...load("choices", {}) });

/** @param {Partial<typeof DEFAULTS>} changes */
export const choose = (changes) => save("choices", { ...choices(), ...changes });

/** @param {Schemas["Rulesets"]} sets */
export const chosenPreset = (sets) =>
  sets.presets.find(({ name }) => name === choices().preset) ?? sets.presets[0];

/** @param {Schemas["Rulesets"]} sets */
export const levelOptions = (sets) =>
  sets.levels.map(({ name, label }) => /** @type {[Level, string]} */ ([name, label]));

/** @param {Schemas["Rulesets"]} sets */
export const otherSeats = (sets) => (choices().rules.players ?? chosenPreset(sets).rules.players) - 1;

/** @param {Schemas["Rulesets"]} sets @param {boolean} withFriends @returns {NewMatch} */
export function chosenMatch(sets, withFriends) {
  const { preset, rules, level, friends, seconds, hints, visibility } = choices();
  /** @type {Schemas["NewSeatRequest"][]} */
  const others = Array.from({ length: otherSeats(sets) }, (_, index) =>
    withFriends && index < friends ? { kind: "open" } : { kind: "bot", level },
  );
  const table = withFriends ? { turn_seconds: seconds || null, hints, visibility } : {};
  return { preset, rules, seats: [{ kind: "me" }, ...others], ...table };
}
