// What a player can do out of turn: raise a hand, take back an offer, or reach for a power.

import { drawAttention } from "../../table/attention.js";
import { choiceButton, choices } from "../../table/choices.js";
import { person } from "../../table/people.js";
import { veiled } from "../../table/secrets.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon, seatStyle } from "../../ui/icons.js";
import { spoken } from "../../ui/words.js";
import { powerReminder, SHOW_SECRETS } from "./powers.js";

/** @param {MonopolyTable} table */
export function unasked(table) {
  const state = table.draft("unasked", () => ({ seat: -1, power: "" }));
  const { you } = table.live;
  /** @param {number} seat */
  const actionsOf = (seat) => table.actions.filter(({ command }) => (command.as ?? you[0]) === seat);
  const uses = actionsOf(state.seat).filter(
    ({ command }) => command.type === "use" && command.power === state.power,
  );

  /** @param {number} seat */
  function buttons(seat) {
    const actions = actionsOf(seat);
    const powers = new Set(actions.flatMap(({ command }) => (command.type === "use" ? command.power : [])));
    const whose = you.length > 1 && person(table, seat);
    const withdraw = actions.find(({ command }) => command.type === "withdraw_offers");
    const hand = handFor(table, seat, actions);
    return [
      [...powers].map((power) =>
        button([whose, icon("zap"), `${spoken(power)}…`], () => Object.assign(state, { seat, power })),
      ),
      withdraw && choiceButton(table, withdraw, { label: [whose, withdraw.label] }),
      hand && choiceButton(table, hand.action, { label: [whose, icon("hand"), hand.label] }),
    ];
  }
  if (!uses.length) return h("div.row.unasked", you.map(buttons));
  const key = `${state.seat} ${state.power}`;
  const done = () => {
    for (const each of ["unasked", `form ${key}`, `veil ${key}`]) table.discard(each);
  };
  const form = () => choices(table, { key, options: uses, startsInForm: true, done });
  return h(
    "article.question.paper",
    { style: seatStyle(state.seat), "data-kind": "unasked", drawn: present },
    h(
      "header",
      person(table, state.seat),
      h("h2", spoken(state.power)),
      iconButton("close", "Put away", done),
    ),
    SHOW_SECRETS.includes(state.power) ? veiled(table, key, state.seat, form) : form(),
    powerReminder(table, state.power),
  );
}

/** The form opens below the question, which on a phone is off the screen. @param {Element} card @param {boolean} isNew */
function present(card, isNew) {
  drawAttention(card, isNew);
  if (isNew) card.scrollIntoView({ block: "nearest" });
}

/**
 * Whoever is playing can manage already.
 * @param {MonopolyTable} table @param {number} seat @param {Choice[]} actions
 */
function handFor({ live: { state, you } }, seat, actions) {
  const { turn, players } = state;
  const isBetweenTurns = turn.phase === "interval";
  if (isBetweenTurns ? turn.managing.includes(seat) : turn.seat === seat || you.length > 1) return null;
  const when = isBetweenTurns || players[seat].raises_hand === "never" ? "once" : "never";
  const action = actions.find(
    ({ command }) => command.type === "raise_hand" && (command.when ?? "once") === when,
  );
  const label = isBetweenTurns
    ? "Build or trade now"
    : when === "once"
      ? "Build or trade after this turn"
      : "Lower your hand";
  return action && { action, label };
}
