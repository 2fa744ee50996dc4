// The replay of a match by its id or, with none, of a record file.
import { redirect } from "../lib/address.js";
import { field, page } from "../lib/controls.js";
import { h, inputOf } from "../lib/dom.js";
import { messageOf } from "../lib/notices.js";
import { fromFile, fromServer } from "../replay/sources.js";
import { viewer } from "../replay/viewer.js";
import { isOver } from "../table/results.js";
import { t } from "../text/index.js";

/** @param {Visit} visit @param {string} [fault] */
function askForFile(visit, fault) {
  /** @param {Event} event */
  async function onchange(event) {
    const file = inputOf(event).files?.[0];
    if (!file) return;
    try {
      const source = await fromFile(file);
      if (!source.view || !source.events.length) throw new Error(`${t("verify.false")} ${source.flaw}`);
      viewer(visit, source, source.view);
    } catch (error) {
      askForFile(visit, messageOf(error));
    }
  }
  const chooser = field(t("recordFile"), { type: "file", accept: ".json,application/json", onchange });
  const body = h(
    "div.panel.stack",
    {},
    h("p.muted", {}, t("recordNote")),
    chooser,
    h("p.fault", { role: "alert" }, fault),
  );
  visit.show(h("div.narrow", {}, page(t("openRecord"), body)));
}

/** @param {Visit} visit */
export async function replay(visit) {
  if (!visit.id) return askForFile(visit);
  const source = await fromServer(visit.id);
  if (visit.signal.aborted) return;
  if (source.view && isOver(source.view)) viewer(visit, source, source.view);
  else redirect(`/match/${visit.id}`);
}
