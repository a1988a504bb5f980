// A bidder's controls: a typed bid with its ceiling, ready-made bids, and raising cash first.

import { choiceButton } from "../../table/choices.js";
import { person } from "../../table/people.js";
import { labelled, numberInput, submit } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { money } from "./wording.js";

/** @param {MonopolyTable} table @param {Prompt} prompt @returns {[typed: Child, readyMade: Child]} */
export function bidding(table, prompt) {
  const options = prompt.options ?? [];
  const isRaising = (/** @type {Choice} */ { command }) => ["sell", "mortgage"].includes(command.type);
  const [answers, raising] = [options.filter((each) => !isRaising(each)), options.filter(isRaising)];
  const schema = /** @type {Schema | undefined} */ (answers.find((each) => each.schema)?.schema);
  const buttons = (/** @type {Choice[]} */ some) =>
    h(
      "div.row",
      some.map((option) => choiceButton(table, option)),
    );
  return [
    [
      !(prompt.kind === "auction" && prompt.facts.sealed) && leader(table),
      schema?.properties && typedBid(table, prompt, schema.properties),
    ],
    [
      buttons(answers.filter((each) => !each.schema)),
      raising.length > 0 &&
        h("details", { key: "raising" }, h("summary", "Raise cash first"), buttons(raising)),
    ],
  ];
}

/** @param {MonopolyTable} table */
function leader(table) {
  const { auction } = table.view.state;
  if (!auction) return null;
  const { leader, bid } = auction;
  return h(
    "p.row",
    leader === null ? "No bids yet." : [person(table, leader), `leads at ${money(table, bid)}.`],
  );
}

/** @param {MonopolyTable} table @param {Prompt} prompt @param {Record<string, Schema>} limits */
function typedBid(table, prompt, { amount, up_to }) {
  /** @type {{amount?: number, up_to?: number}} */
  const draft = table.draft(`bid ${prompt.id}`, () => ({ amount: amount.minimum }));
  const send = () => table.send({ type: "bid", ...draft, amount: draft.amount ?? 0, prompt: prompt.id });
  return h(
    "form.link-box.bid",
    { onsubmit: send },
    labelled(
      `Your bid, up to ${money(table, amount.maximum ?? 0)}`,
      numberInput(draft.amount, (amount) => Object.assign(draft, { amount }), {
        min: amount.minimum,
        max: amount.maximum,
        required: true,
      }),
    ),
    up_to &&
      labelled(
        "Secret ceiling",
        numberInput(draft.up_to, (up_to) => Object.assign(draft, { up_to }), {
          min: draft.amount,
        }),
      ),
    submit("Bid"),
  );
}
