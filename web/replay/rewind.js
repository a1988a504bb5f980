// Taking moves back, and disputing one.

import { schemaForm } from "../forms/form.js";
import { blank } from "../forms/schema.js";
import { gameOf } from "../games/registry.js";
import { preview } from "../table/previews.js";
import { labelled, primary, quiet, reason, segmented, submit, textInput } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { closeDialog, complain, notify, openDialog } from "../ui/overlays.js";
import { plain } from "../ui/words.js";
import { findingPanel } from "./finding.js";
import { lookAt } from "./timeline.js";

/** @param {Table} table @param {Command} command */
async function request(table, command) {
  if (!(await table.send(command))) return false;
  closeDialog();
  lookAt(table, null);
  scrollTo(0, 0);
  return true;
}

/** @param {Table} table @param {number} to */
export function openUndo(table, to) {
  openDialog(`Undo to record ${to}?`, () => {
    // Where today's rules cannot follow the log, the one undo on offer has no account.
    const { diverged } = table.live;
    const { found, refusal } = diverged
      ? { found: diverged, refusal: "" }
      : preview(table, { type: "undo", to });
    if (refusal) return reason(refusal);
    return [
      h("p", { role: "status" }, found ? plain(found.text ?? "") : "Working out what would be lost…"),
      h("p.soft", "If dice, secrets or other people’s moves are involved, the table votes."),
      h(
        "div.row",
        primary("Ask to undo", () => request(table, { type: "undo", to }), { disabled: !found }),
        quiet("Cancel", closeDialog),
      ),
    ];
  });
}

/**
 * The referee's finding comes first, since it may settle the matter.
 * @param {Table} table @param {number} record
 */
export function openDispute(table, record) {
  /** @type {Api["Finding"] | undefined} */
  let finding;
  table.client.finding(record).then((found) => {
    finding = found;
    redraw();
  }, complain);
  table.discard("dispute");
  openDialog(`The finding on record ${record}`, () => [
    finding ? findingPanel(table, finding) : h("p", { role: "status" }, "Deciding the move again…"),
    table.action("dispute") ? disputeForm(table, record) : whyNoDispute(table, record),
  ]);
}

/** @param {Table} table @param {number} record @param {unknown} [correction] */
const refusalOf = (table, record, correction) =>
  preview(table, {
    type: "dispute",
    record,
    reason: "A trial",
    correction: /** @type {Api["Correction"]} */ (correction),
  }).refusal;

/** @param {Table} table @param {number} record */
const whyNoDispute = (table, record) =>
  table.live.you.length > 0 && table.live.status !== "finished" && reason(refusalOf(table, record));

/** @param {Table} table @param {number} record */
function disputeForm(table, record) {
  const game = gameOf(table);
  const schema = table.action("dispute")?.schema?.properties?.correction
    ? game.correction?.(table)
    : undefined;
  const draft = table.draft("dispute", () => ({
    reason: "",
    corrects: false,
    value: schema && blank(table, schema, ""),
  }));
  async function dispute() {
    const correction = draft.corrects ? /** @type {Api["Correction"]} */ (draft.value) : undefined;
    const isRaised = await request(table, { type: "dispute", record, reason: draft.reason, correction });
    if (isRaised && !table.live.vote) notify("The dispute is settled. The story tells how.");
  }
  /** @type {[boolean, string][]} */
  const remedies = [
    [false, "Go back to before it"],
    [true, "Make a correction"],
  ];
  const grounds = textInput(draft.reason, (reason) => Object.assign(draft, { reason }), {
    required: true,
    maxlength: 500,
  });
  return h(
    "form.stack",
    { onsubmit: dispute },
    labelled("What do you think is wrong?", grounds),
    schema && segmented("Remedy", remedies, draft.corrects, (corrects) => Object.assign(draft, { corrects })),
    schema &&
      draft.corrects && [schemaForm(table, schema, draft), reason(refusalOf(table, record, draft.value))],
    h("div.row.pinned", submit("Put it to the table"), quiet("Cancel", closeDialog)),
  );
}
