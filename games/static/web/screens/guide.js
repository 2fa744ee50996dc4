import { rulesets } from "../api/rulesets.js";
import { page, panel } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { tiles } from "../table/cards.js";
import { GUIDE } from "../text/guide.js";
import { say, t } from "../text/index.js";

/** @param {Visit} visit */
export async function guide({ show }) {
  const { switches } = await rulesets();
  const sections = GUIDE.map(({ title, lines, examples }) =>
    panel(
      say(title),
      lines.length > 2
        ? h(
            "ul.tips",
            {},
            lines.map((line) => h("li", {}, say(line))),
          )
        : lines.map((line) => h("p", {}, say(line))),
      examples &&
        h(
          "div.examples",
          {},
          examples.map(([label, cards]) => h("figure", {}, tiles(cards), h("figcaption", {}, say(label)))),
        ),
    ),
  );
  const rules = switches.filter(({ type }) => type === "boolean");
  const glossary = h(
    "dl.glossary",
    {},
    rules.map((rule) => h("div", {}, h("dt", {}, rule.label), h("dd", {}, rule.explanation))),
  );
  show(page(t("nav.rules"), sections, panel(t("houseRules"), glossary)));
}
