import { call } from "../api/client.js";
import { keptSeeds } from "../api/seeds.js";
import { h } from "../lib/dom.js";
import { messageOf, openDialog } from "../lib/notices.js";
import { t } from "../text/index.js";
import {
  checkChain,
  checkCommitments,
  checkDeals,
  checkOwnSeed,
  checkSignature,
  fail,
  pass,
  unknown,
} from "./checks.js";

const MARKS = { pass: "✓", fail: "✕", unknown: "?" };

/** Only the moves are left to the server, since judging them takes the rules. @param {MatchRecord} record */
async function findings(record) {
  const server = await call("post", "/records/verify", { body: record }).catch(messageOf);
  const checks = {
    seed: () => checkOwnSeed(record, keptSeeds()),
    commitments: () => checkCommitments(record),
    deals: () => checkDeals(record),
    chain: () => checkChain(record),
    signature: () => checkSignature(record, typeof server !== "string" && server.known_key),
    rules: () =>
      typeof server === "string"
        ? unknown(server)
        : server.valid
          ? pass(t("verify.rules.pass"))
          : fail(server.reason ?? ""),
  };
  const names = /** @type {(keyof typeof checks)[]} */ (Object.keys(checks));
  return Promise.all(
    names.map(async (name) => {
      try {
        return { name, ...(await checks[name]()) };
      } catch {
        return { name, ...fail(t("verify.malformed")) };
      }
    }),
  );
}

/** @param {MatchRecord} record */
export async function showVerdict(record) {
  const found = await findings(record);
  const isFalse = found.some(({ verdict }) => verdict === "fail");
  const items = found.map(({ name, verdict, note }) =>
    h(
      "li",
      { "data-check": name, "data-verdict": verdict },
      h("span.mark", { role: "img", "aria-label": t(`verify.${verdict}`) }, MARKS[verdict]),
      h("b", {}, t(`verify.${name}`)),
      h("span.muted", {}, note),
    ),
  );
  openDialog(
    t("verify.title"),
    h(
      "p.verdict",
      { "data-verdict": isFalse ? "fail" : "pass" },
      t(isFalse ? "verify.false" : "verify.true"),
    ),
    h("ul.findings", {}, items),
    h("small.muted", {}, t("verify.limits")),
  );
}
