// Where an invitation link leads. Opening a link takes no seat until its reader says so.
import { me, rename } from "../api/account.js";
import { joinByCode } from "../api/tables.js";
import { field, form, page, submitButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { t } from "../text/index.js";

/** @param {Visit} visit */
export function join({ id: code, show }) {
  const joining = form(
    async (read) => {
      await rename(read("display_name"));
      await joinByCode(code);
    },
    h("p.code", {}, h("small", {}, t("code")), h("b", {}, code)),
    field(t("displayName"), { name: "display_name", value: me()?.display_name, autocomplete: "nickname" }),
    submitButton(t("takeSeat")),
  );
  show(h("div.narrow", {}, page(t("joinTitle"), h("div.panel", {}, joining))));
}
