// The page for a game that has no board yet: its position as named values, and its questions as buttons.

import { person, whoPlays } from "../../table/people.js";
import { h } from "../../ui/dom.js";
import { spoken } from "../../ui/words.js";

/** @type {Game<Table>} */
export const plain = {
  layout: (table, questions) => [
    h("section.stage", { "aria-label": "Position" }, position(table)),
    h("div.side", { tabindex: 0 }, questions, players(table)),
  ],
  ownActions: [],
  vocabulary: () => () => undefined,
  primer: (table) => [table.rules.summary, "Whenever it is your move, all that you can do is listed."],
  particulars: (_table, state) =>
    Object.entries(state).map(([name, value]) => [spoken(name), inWords(value)]),
};

/** @param {unknown} value @returns {string} */
function inWords(value) {
  if (value === null) return "–";
  if (Array.isArray(value)) return value.map(inWords).join(" · ");
  if (typeof value !== "object") return String(value);
  const parts = Object.entries(value).map(([name, part]) => `${spoken(name)}: ${inWords(part)}`);
  return `(${parts.join(", ")})`;
}

/** @param {Table} table */
function position(table) {
  const rows = plain
    .particulars(table, table.view.state)
    .map(([name, value]) => h("tr", h("th", { scope: "row" }, name), h("td", value)));
  return h("div.panel", h("table.changes", rows));
}

/** @param {Table} table */
function players(table) {
  const rows = table.live.seats.map(({ seat }) => h("li.row", person(table, seat), whoPlays(table, seat)));
  return h("section.panel", { "aria-label": "Players" }, h("ul.stack", rows));
}
