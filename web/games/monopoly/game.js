import { h } from "../../ui/dom.js";
import { board } from "./board.js";
import { centre } from "./centre.js";
import { controls, MANAGING } from "./controls.js";
import { describeDeed } from "./deed.js";
import { netWorth } from "./estate.js";
import { highlights } from "./highlights.js";
import { players } from "./players.js";
import { allCards } from "./power-cards.js";
import { tailor } from "./power-forms.js";
import { isSecret } from "./powers.js";
import { unasked } from "./unasked.js";
import { narrow, vocabulary } from "./vocabulary.js";
import { money, taxes, worded } from "./wording.js";

/** @type {Game<MonopolyTable>} */
export const monopoly = {
  layout(table, questions) {
    // Forms come first, since they decide which squares can be picked.
    const desk = h("div.desk", questions, unasked(table));
    return [
      h(
        "section.stage",
        { "aria-label": "Board" },
        h("div.board-frame", h("div.middle", centre(table), desk), board(table)),
      ),
      h("div.side", { tabindex: 0 }, players(table)),
    ];
  },
  controls,
  ownActions: ["use", "withdraw_offers", ...MANAGING],
  vocabulary,
  narrow,
  tailor,
  isSecret,
  isOut: (table, seat) => table.view.state.players[seat].bankrupt,
  correction,
  primer,
  appendix: allCards,
  worded,
  particulars,
  highlights,
  measure: {
    title: "Net worth",
    of: ({ state }, rules) => state.players.map((_, seat) => netWorth(state, rules, seat)),
    format: (worth, rules) => money({ rules }, worth),
  },
};

/** @param {MonopolyTable} table */
function primer(table) {
  const holdsAuctions = table.live.options.house_rules?.auctions ?? true;
  const classic = [
    `Roll, move, and buy what you land on${holdsAuctions ? ", or it goes to auction" : ""}. Others pay you rent there. The last player who is not bankrupt wins.`,
    "Own a whole colour group to build on it. On your turn you can build, mortgage and trade; on anyone else’s, raise a hand to do so after it.",
    "Press a square to read its deed, and a line of the story to look back, undo or dispute.",
  ];
  const powers = [
    "Each player has powers, which break the rules. Press one to read it. You are asked whenever you could use yours, and they are off while you are in Jail.",
    "Landing on Free Parking earns a Zap. It cancels one use of another player’s power, and turns all their powers off until the next turn begins.",
  ];
  const lines = table.rules.id === "powers-monopoly" ? [...powers, ...classic] : classic;
  return [...lines.map((line) => worded(table, line)), taxes(table)];
}

/** @type {Game<MonopolyTable>["particulars"]} */
function particulars(table, { players, properties }) {
  const { board } = table.rules;
  /** @type {[string, string][][]} */
  const people = players.map(({ cash, position, in_jail, zaps }, seat) => [
    [`${table.name(seat)}’s cash`, money(table, cash)],
    [`${table.name(seat)}’s token`, in_jail ? worded(table, "In Jail") : board[position].name],
    [`${table.name(seat)}’s Zaps`, String(zaps)],
  ]);
  /** @type {[string, string][]} */
  const deeds = properties.map((deed) => [board[deed.square].name, describeDeed(table, deed)]);
  return [...people.flat(), ...deeds];
}

/** @param {MonopolyTable} table @returns {Schema} */
function correction({ live }) {
  const party = { enum: [null, ...live.seats.map(({ seat }) => seat)] };
  const deed = { enum: live.state.properties.map(({ square }) => square) };
  const transfer = {
    type: "object",
    required: ["from", "to"],
    properties: {
      from: party,
      to: { ...party, default: live.you[0] },
      cash: { type: "integer", minimum: 0 },
      squares: { type: "array", title: "Deeds", items: deed, uniqueItems: true },
    },
  };
  return {
    type: "object",
    required: ["transfers"],
    properties: { transfers: { type: "array", items: transfer, minItems: 1 } },
  };
}
