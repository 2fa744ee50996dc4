import { reopen } from "./lib/address.js";
import { h, part, patch } from "./lib/dom.js";
import { icon } from "./lib/icons.js";
import { otherLanguage, switchLanguage, t } from "./text/index.js";

const LINKS = /** @type {const} */ ([
  ["", "nav.home", "S"],
  ["history", "nav.history", "chart"],
  ["leaderboard", "nav.leaderboard", "crown"],
  ["rules", "nav.rules", "book"],
  ["account", "nav.account", "person"],
]);

/** @param {string} screen */
export function drawHeader(screen) {
  const links = LINKS.map(([name, label, shape]) =>
    h("a", { href: `#/${name}`, "aria-current": name === screen ? "page" : null }, icon(shape), t(label)),
  );
  const other = otherLanguage();
  function onclick() {
    switchLanguage();
    reopen();
  }
  patch(part("header"), [
    h("a.brand", { href: "#/" }, icon("crown"), t("daifugo")),
    h("nav.sections", {}, links),
    h("button.quiet", { lang: other, onclick }, other === "ja" ? "日本語" : "English"),
  ]);
}
