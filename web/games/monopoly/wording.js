// The game's own board decides what its squares and its money are called.

import { dollars } from "../../ui/words.js";

/** The rules also have a short name for these squares. @type {Record<number, string>} */
const SHORT_NAMES = { 0: "GO", 10: "Jail", 38: "Luxury" };
/** @type {Record<string, string>} */
const UNITS = { $: "dollar", "£": "pound", "€": "euro" };

/** @param {Pick<MonopolyTable, "rules">} table @param {number} amount */
export const money = ({ rules }, amount) => dollars(amount, rules.currency);

/**
 * A text of our own, written for the American board, in the words of this game's. Never a player's text.
 * @param {MonopolyTable} table @param {string} text
 */
export function worded(table, text) {
  if (table.rules === table.usualRules) return text;
  const { words, american } = table.draft("wording", () => dictionary(table));
  return text.replace(american, (word) => words.get(word) ?? word);
}

/** @param {MonopolyTable} table */
function dictionary({ rules, usualRules }) {
  const words = new Map([
    ["$", rules.currency],
    ["dollar", UNITS[rules.currency] ?? "unit"],
  ]);
  for (const [group, name] of Object.entries(usualRules.group_names))
    words.set(name, rules.group_names[group]);
  for (const { index, kind, name } of usualRules.board) {
    const here = rules.board[index].name;
    if (here === name || kind in rules.cards) continue;
    if (kind !== "go") words.set(name, here); // "Go" is a verb too
    if (index in SHORT_NAMES) words.set(SHORT_NAMES[index], here);
  }
  const patterns = [...words.keys()].map((word) => word.replace(/[$.]/g, "\\$&"));
  return { words, american: new RegExp(`(?<!\\w)(?:${patterns.join("|")})(?!(?!s\\b)[a-z])`, "g") };
}

/** What is particular to the board, for the primer. @param {MonopolyTable} table */
export function taxes(table) {
  const { board, income_tax_rate: rate } = table.rules;
  const [income, luxury] = board.filter(({ kind }) => kind === "tax");
  const share = rate ? `, or ${rate}% of your worth` : "";
  return `On this board, ${income.name} is ${money(table, income.tax)}${share}, and ${luxury.name} is ${money(table, luxury.tax)}.`;
}
