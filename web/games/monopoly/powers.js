// Each player's powers, with their text and markers.

import { h } from "../../ui/dom.js";
import { openDialog } from "../../ui/overlays.js";
import { counted, listed, plain } from "../../ui/words.js";
import { factList, powerFacts } from "./facts.js";
import { cardOf, inPlainWords } from "./power-cards.js";
import { money } from "./wording.js";

/** With more seats than this, even one's own powers start folded. */
const ROOM_FOR_TEXT = 4;

/** @param {MonopolyTable} table @param {string} id */
const textOf = ({ rules }, id) => rules.powers.find((power) => power.id === id);

/** @param {MonopolyTable} table @param {number} seat */
export function powersOf(table, seat) {
  const held = table.view.state.powers.filter(({ holder }) => holder === seat);
  return (
    held.length > 0 &&
    h(
      "div.powers",
      held.map((power) => powerCard(table, power)),
    )
  );
}

/** @param {MonopolyTable} table @param {Api["MonopolyView"]["powers"][number]} power */
function powerCard(table, power) {
  const { id, holder, owner, copy, ready } = power;
  const text = textOf(table, id);
  if (!text) return null;
  const { in_jail, blocked } = table.view.state.players[holder];
  const isOwn =
    table.holds(holder) && table.live.you.length === 1 && table.live.seats.length <= ROOM_FOR_TEXT;
  const tags = [
    (in_jail || blocked) && "Off",
    copy && "Copy",
    owner !== holder && "Borrowed",
    text.once_per_lap && (ready ? "Ready" : "Spent"),
  ];
  return h(
    "div.power",
    { key: `${id} ${copy}`, class: { off: in_jail || blocked || !ready } },
    h(
      "details",
      { drawn: (details, isNew) => isNew && details.toggleAttribute("open", isOwn) },
      h(
        "summary",
        h("b", text.name),
        tags.map((tag) => tag && h("span.tag", tag)),
      ),
      h(
        "button",
        {
          type: "button",
          title: "Read the whole rule",
          onclick: () => openDialog(text.name, () => cardOf(table, text)),
        },
        h("span", inPlainWords(table, text).does),
      ),
    ),
    factList(powerFacts(table, power)),
  );
}

/** @param {MonopolyTable} table @param {string} id */
export function powerReminder(table, id) {
  const text = textOf(table, id);
  return (
    text &&
    h("details.reminder", h("summary", `What ${text.name} does`), h("p", inPlainWords(table, text).does))
  );
}

/** @param {MonopolyTable} table @param {Prompt} prompt */
export function whatAZapDoes(table, { power, about, seat, facts }) {
  const text = textOf(table, power ?? "");
  if (!text || seat === null || about === null) return null;
  const amount = "amount" in facts && typeof facts.amount === "number" && facts.amount;
  return h(
    "p.soft",
    h("b", "If you Zap: "),
    `${plain(text.zap)} ${amount ? `The sum at stake is ${money(table, amount)}. ` : ""}`,
    `${table.name(about)}’s powers are then off until the next turn begins. `,
    `You have ${counted(table.view.state.players[seat].zaps, "Zap")}.`,
  );
}

/** A total says little until it is a square. @param {MonopolyTable} table @param {Prompt} prompt */
export function whereATweakLeads({ rules: { board }, view }, { kind, power, about, facts }) {
  const { what, value } = /** @type {{what?: string, value: number}} */ (facts);
  if (kind !== "power" || power !== "tweak" || what !== "total" || about === null) return null;
  const { position } = view.state.players[about];
  const landings = [value - 1, value, value + 1].map(
    (steps) => `${steps} is ${board[(position + steps) % board.length].name}`,
  );
  return h("p.soft", `Counting forwards, ${listed(landings)}.`);
}

/** The choices of these powers show a hidden card or aim. */
export const SHOW_SECRETS = ["dealer", "silencer", "waiter"];

/** @param {Prompt} prompt */
export const isSecret = ({ kind, power, topic }) =>
  kind === "power" && (power === "gambler" ? topic === "claim" : SHOW_SECRETS.includes(power ?? ""));
