// A schizoid's condition: in words, and as a form.

import { listed, spoken } from "../../ui/words.js";
import { squareName } from "./vocabulary.js";
import { money, worded } from "./wording.js";

/** @param {MonopolyTable} table @param {Api["MonopolyClause"][]} condition */
export function conditionInWords(table, condition) {
  /** @type {string[][]} */
  const ways = [];
  for (const clause of condition) {
    if (clause.or || !ways.length) ways.push([]);
    ways[ways.length - 1].push(clauseInWords(table, clause));
  }
  return ways.map((way) => listed(way)).join(", or ");
}

/** @param {MonopolyTable} table @param {Api["MonopolyClause"]} clause */
function clauseInWords(table, { kind, number, squares = [], at_most, not }) {
  const [no, places] = [not ? "not " : "", squares.map((square) => squareName(table, square))];
  if (kind === "in_jail") return worded(table, `${no}being in Jail`);
  if (kind === "owns") return `${no}owning ${not ? places.join(" or ") : listed(places)}`;
  if (kind === "at") return `${no}standing on ${places.join(" or ")}`;
  const quantity = kind === "cash" ? money(table, number ?? 0) : `${number} ${worded(table, kind)}`;
  return `${no}having at ${at_most ? "most" : "least"} ${quantity}`;
}

/** @type {Record<string, string>} */
const KINDS = { owns: "Owning certain deeds", at: "Standing on a square", in_jail: "Being in Jail" };

/** The kinds that are not named here count something. @param {MonopolyTable} table @returns {Terms} */
export const clauseKinds = (table) => ({
  values: [],
  label: "It is about",
  name: (kind) => worded(table, KINDS[String(kind)] ?? `Having ${spoken(String(kind)).toLowerCase()}`),
});

/**
 * The fields that a clause of this kind takes. Version 1 has no "or", "not" or "at most".
 * @param {MonopolyTable} table @param {Schema} schema @param {unknown} kind @returns {Schema}
 */
export function clauseForm({ view: { state } }, schema, kind) {
  const { properties: all = {} } = schema;
  /** @param {string} name @param {string} title @returns {Record<string, Schema>} */
  const offered = (name, title) => (all[name] ? { [name]: { ...all[name], title } } : {});
  const first = { owns: [1, 3], at: [0] }[String(kind)];
  /** @type {Schema} */
  const squares =
    all.or && kind === "owns"
      ? { type: "array", uniqueItems: true, items: { enum: state.properties.map(({ square }) => square) } }
      : { ...all.squares, default: first, minItems: first?.length, maxItems: first?.length };
  const isCounted = !first && kind !== "in_jail";
  const needed = {
    kind: all.kind,
    ...(first && { squares: { ...squares, title: kind === "owns" ? "Deeds" : "Square" } }),
    ...(isCounted && offered("number", "At least")),
  };
  const properties = {
    ...offered("or", "Or: another way to win begins here"),
    ...needed,
    ...(isCounted && offered("at_most", "At most, instead")),
    ...offered("not", "The opposite must be true"),
  };
  return { ...schema, properties, required: Object.keys(needed) };
}
