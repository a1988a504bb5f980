// The questions that deserve more than a row of buttons.

import { choiceButton, choices, promptChoices } from "../../table/choices.js";
import { preview } from "../../table/previews.js";
import { button, reason } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { bidding } from "./bidding.js";
import { buildingDesk } from "./building.js";
import { titleDeed } from "./deed.js";
import { deedsOf } from "./estate.js";
import { powerReminder, whatAZapDoes, whereATweakLeads } from "./powers.js";
import { reviseOffer, terms, tradingDesk } from "./trade.js";

export const MANAGING = ["build", "sell", "mortgage", "unmortgage", "offer_trade"];

/** @param {MonopolyTable} table @param {Prompt} prompt @returns {Child} */
export function controls(table, prompt) {
  const { id, kind, power, seat } = prompt;
  const options = prompt.options ?? [];
  if (seat === null) return undefined;
  if (["roll", "end_turn", "interval", "debt"].includes(kind)) return managing(table, prompt, seat);
  if (prompt.kind === "purchase")
    return beside(table, prompt.facts.square, [
      whyNotBuy(table, prompt),
      choices(table, { key: id, options }),
    ]);
  if (prompt.kind === "auction") return beside(table, prompt.facts.square, ...bidding(table, prompt));
  if (prompt.kind === "trade") return offer(table, prompt, seat, prompt.facts.offer);
  if (!power) return undefined;
  return [
    kind === "zap" && whatAZapDoes(table, prompt),
    whereATweakLeads(table, prompt),
    promptChoices(table, prompt),
    powerReminder(table, power),
  ];
}

/** @param {MonopolyTable} table @param {Prompt} prompt */
const whyNotBuy = (table, { id, options }) =>
  !options?.some(({ command }) => command.type === "buy") &&
  reason(preview(table, { type: "buy", prompt: id }).refusal);

/** @param {MonopolyTable} table @param {unknown} square @param {Child} content @param {Child} [below] */
const beside = (table, square, content, below) =>
  h(
    "div.beside-deed",
    h("div.stack", content),
    below && h("div.stack.below", below),
    typeof square === "number" && titleDeed(table, square),
  );

/** Which desk a seat has open. It closes with the turn. @param {MonopolyTable} table @param {number} seat */
const deskOf = (table, seat) =>
  table.draft(`desk ${seat} ${table.live.state.turn.number}`, () => ({ open: "" }));

/** @param {MonopolyTable} table @param {Prompt} prompt @param {number} seat */
function managing(table, prompt, seat) {
  const options = prompt.options ?? [];
  const desk = deskOf(table, seat);
  const open = (/** @type {string} */ which) => () => Object.assign(desk, { open: which });
  const mayTrade = options.some(({ command }) => command.type === "offer_trade");
  if (desk.open === "trade" && mayTrade) return tradingDesk(table, { prompt: prompt.id }, seat, open(""));
  if (desk.open === "build") return buildingDesk(table, prompt, seat, open(""));

  const plain = options.filter(({ command }) => !MANAGING.includes(command.type));
  const mayBuild = options.some(({ command }) => command.type === "build");
  return h(
    "div.row",
    plain.map((option, index) => choiceButton(table, option, { isPrimary: index === 0 })),
    deedsOf(table.view.state, seat).length > 0 &&
      button([icon("house"), mayBuild ? "Build" : "Manage"], open("build")),
    mayTrade && button([icon("trade"), "Trade"], open("trade")),
  );
}

/** @param {MonopolyTable} table @param {Prompt} prompt @param {number} seat @param {number} offerId */
function offer(table, prompt, seat, offerId) {
  const transfers = table.view.state.offers.find(({ id }) => id === offerId)?.transfers ?? [];
  const mayCounter = table.prompts.some(
    (each) => each.seat === seat && each.options?.some(({ command }) => command.type === "offer_trade"),
  );
  const mayCounterAtOnce = table.actions.some(
    ({ command }) => command.type === "offer_trade" && (command.as ?? seat) === seat,
  );
  const reply = table.draft(`counter ${seat} ${offerId}`, () => ({ isOpen: false }));
  async function counter() {
    if (mayCounter && !(await table.send({ type: "refuse", prompt: prompt.id }))) return;
    reviseOffer(table, seat, transfers);
    if (mayCounter) deskOf(table, seat).open = "trade";
    else reply.isOpen = true;
  }
  if (reply.isOpen)
    return tradingDesk(table, { as: seat }, seat, () => Object.assign(reply, { isOpen: false }));
  return [
    terms(table, transfers),
    h(
      "div.row",
      prompt.options?.map((option) =>
        choiceButton(table, option, { isUsual: option.command.type === "refuse" }),
      ),
      (mayCounter || mayCounterAtOnce) && button("Make a counter-offer", counter),
    ),
  ];
}
