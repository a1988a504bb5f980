import { person, whoPlays } from "../../table/people.js";
import { h } from "../../ui/dom.js";
import { icon, seatStyle } from "../../ui/icons.js";
import { counted } from "../../ui/words.js";
import { deedAt, deedsOf, groupStyle, groups } from "./estate.js";
import { effectsOn } from "./facts.js";
import { powersOf } from "./powers.js";
import { money, worded } from "./wording.js";

/** @param {MonopolyTable} table */
export function players(table) {
  const { players: all, bank } = table.view.state;
  return h(
    "section.players",
    { "aria-label": "Players" },
    all.map((player, seat) => playerCard(table, player, seat)),
    h("p.soft.bank", `The Bank has ${counted(bank.houses, "house")} and ${counted(bank.hotels, "hotel")}.`),
  );
}

/** @param {MonopolyTable} table @param {Api["MonopolyPlayer"]} player @param {number} seat */
function playerCard(table, player, seat) {
  const { state, status } = table.view;
  const isCurrent = state.turn.seat === seat && status === "playing";
  return h(
    "article.player.panel",
    {
      class: { current: isCurrent, out: player.bankrupt },
      style: seatStyle(seat),
      "aria-label": table.name(seat),
      "aria-current": isCurrent,
    },
    h(
      "header",
      h("h2", person(table, seat)),

      whoPlays(table, seat),
      player.bankrupt ? h("span.tag", "Bankrupt") : cash(table, seat),
    ),
    !player.bankrupt && [
      portfolio(table, seat),
      h(
        "div.tags",

        player.zaps > 0 && h("span.tag.zaps", icon("zap"), counted(player.zaps, "Zap")),
        player.in_jail && h("span.tag", icon("bars"), worded(table, "In Jail")),
        player.jail_cards.length > 0 &&
          h("span.tag", icon("key"), counted(player.jail_cards.length, worded(table, "Jail card"))),
        player.blocked && h("span.tag", "Zapped"),
        player.raises_hand !== "never" && h("span.tag", icon("hand"), "Hand up"),
        player.resigned && h("span.tag", "Resigned"),
      ),
      powersOf(table, seat),
      effectsOn(table, seat),
    ],
  );
}

/** The amount, and for a moment how it has just changed. @param {MonopolyTable} table @param {number} seat */
function cash(table, seat) {
  const now = table.view.state.players[seat].cash;
  const seen = table.draft(`cash ${seat}`, () => ({ cash: now, change: 0 }));
  if (seen.cash !== now) Object.assign(seen, { cash: now, change: now - seen.cash });
  const change = `${seen.change > 0 ? "+" : ""}${money(table, seen.change)}`;
  return h(
    "span.cash",
    seen.change !== 0 &&
      h("span.change", { key: now, class: { gain: seen.change > 0 }, "aria-hidden": true }, change),
    h("strong.figure", money(table, now)),
  );
}

/**
 * All 28 deeds in miniature, with this player's filled in.
 * @param {MonopolyTable} table @param {number} seat
 */
function portfolio({ view: { state }, rules }, seat) {
  const names = deedsOf(state, seat).map(({ square }) => rules.board[square].name);
  /** @param {Api["MonopolySquare"]} square */
  function slip(square) {
    const deed = deedAt(state, square.index);
    const held = deed?.owner === seat;
    return h("i", {
      class: { held, mortgaged: held && deed.mortgaged },
      style: groupStyle(rules, square),
      title: square.name,
    });
  }
  return h(
    "div.portfolio",
    { role: "img", "aria-label": `Deeds: ${names.join(", ") || "none"}` },
    groups(rules).map((group) => h("span", group.map(slip))),
  );
}
