import { audit, listKeys } from "../client/api.js";
import { h, redraw } from "../ui/dom.js";
import { openDialog } from "../ui/overlays.js";
import { counted, number } from "../ui/words.js";
import { verdict } from "./finding.js";
import { verify } from "./verify.js";

/** @param {Table} table */
export async function downloadExport(table) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([await table.client.export()], { type: "application/x-ndjson" }));
  link.download = `${table.live.id}.jsonl`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Table} table */
export function openAudit(table) {
  const exported = table.client.export();
  const here = eventually(exported.then((text) => checkedHere(table, text)));
  const there = eventually(exported.then(audit).then(report));
  openDialog("Audit", () => [
    h("section.stack", { "aria-label": "In this browser" }, h("h3", "Checked in this browser"), here()),
    h("section.stack", { "aria-label": "By the referee" }, h("h3", "Checked by the referee"), there()),
    h(
      "p.soft",
      "To rely on no server at all, download the game and run ",
      h("code", "houserules audit"),
      " on it.",
    ),
  ]);
}

/** @param {Promise<Child>} work @returns {() => Child} */
function eventually(work) {
  /** @type {Child} */
  let shown = h("p.soft", { role: "status" }, "Checking…");
  work
    .catch((error) => h("p", `The check could not be made. ${error.message}`))
    .then((outcome) => {
      shown = outcome;
      redraw();
    });
  return () => shown;
}

/** @param {Table} table @param {string} exported */
async function checkedHere(table, exported) {
  if (!isSecureContext)
    throw new Error("Browsers lend their cryptography only to pages on HTTPS or localhost.");
  const keys = (await listKeys()).keys.map(({ key }) => key);
  const checks = await verify(exported, keys, table.holding?.seen);
  return checks.map(({ holds, text }) => verdict(holds, text));
}

/** @param {Api["AuditReport"]} found */
function report({
  verdict: outcome,
  problem,
  records,
  undos,
  disputes,
  timeouts,
  flags,
  dice,
  cannot_prove,
}) {
  const tally = [
    counted(undos.length, "undo request"),
    counted(disputes.length, "dispute"),
    counted(timeouts.length, "timeout"),
  ];
  return [
    outcome === "valid"
      ? verdict(true, `Valid: all ${counted(records, "record")} were decided again, and follow the rules.`)
      : verdict(false, `This game is ${outcome}. ${problem?.message ?? ""}`),
    h("p.soft", tally.join(" · ")),
    flags.length > 0 &&
      h(
        "ul.bullets",
        { "aria-label": "Flags" },
        flags.map(({ text }) => h("li", text)),
      ),
    dice && dice.thrown > 0 && faces(dice),
    h(
      "details",
      h("summary", "What no audit can prove"),
      h(
        "ul.bullets",
        cannot_prove.map((text) => h("li", text)),
      ),
    ),
  ];
}

/** @param {Api["AuditDice"]} dice */
function faces({ faces: counts, thrown }) {
  const bars = counts.map((count, index) =>
    h(
      "li",
      h("span", number(count)),
      h("i", { style: { height: `${(4 * count) / Math.max(...counts)}rem` } }),
      h("b", index + 1),
    ),
  );
  return h(
    "figure",
    h("figcaption.soft", `How often each face came up, in ${counted(thrown, "throw")}`),
    h("ol.faces", bars),
  );
}
