import { range, spoken } from "../../ui/words.js";
import { clauseForm, clauseKinds } from "./conditions.js";
import { deedsOf } from "./estate.js";

/** What a silencer can be aimed at. @type {Record<string, string>} */
export const TRIGGERS = {
  chat: "Chat",
  trade: "Trade",
  purchase: "Buy a deed",
  bid: "Bid",
  build: "Build",
  rent: "Demand rent",
  power: "Use a power",
};

/** @param {MonopolyTable} table @returns {Vocabulary} */
export function vocabulary(table) {
  const { board, cards } = table.rules;
  const deck = [...cards.chance, ...cards.community_chest];
  /** @type {Terms} */
  const square = {
    values: range(board.length),
    name: (index) => squareName(table, Number(index)),
    onBoard: true,
  };
  /** @type {Terms} */
  const seat = {
    values: range(table.live.seats.length),
    name: (number) => (typeof number === "number" ? table.name(number) : "Anyone"),
  };
  /** @type {Terms} */
  const party = { ...seat, name: (number) => (number === null ? "The Bank" : seat.name(number)) };
  /** @type {Terms} */
  const card = {
    values: deck.map(({ id }) => id),
    name: (id) => deck.find((each) => each.id === id)?.text ?? "None",
  };
  /** @type {Terms} */
  const power = {
    values: [...new Set(table.view.state.powers.map(({ id }) => id))],
    name: (id) => spoken(String(id ?? "none")),
  };
  /** @type {Terms} */
  const group = {
    values: [...new Set(board.flatMap((each) => (each.house_cost ? each.group : [])))],
    name: (id) => spoken(table.rules.group_names[String(id)] ?? "none"),
  };
  /** @type {Record<string, Terms>} */
  const fields = {
    group,
    square,
    squares: square,
    seat: { ...seat, label: "Player" },
    seats: { ...seat, label: "Players" },
    from: party,
    to: party,
    card,
    cards: card,
    power,
    powers: power,
    take: power,
    kind: clauseKinds(table),
  };
  return (field) => fields[field];
}

/**
 * Squares that share a name are told apart by their number.
 * @param {MonopolyTable} table @param {number} index
 */
export function squareName({ rules: { board } }, index) {
  const { name } = board[index];
  return board.filter((square) => square.name === name).length > 1 ? `${name} (${index})` : name;
}

/**
 * Schemas that allow more than the rules do are cut down to what applies.
 * @param {MonopolyTable} table @param {Schema} schema @param {Record<string, unknown>} value @returns {Schema}
 */
export function narrow(table, schema, value) {
  const { state } = table.view;
  /** @param {Record<string, Schema>} properties */
  const changing = (properties) => ({ ...schema, properties: { ...schema.properties, ...properties } });
  /** @param {Api["MonopolyDeed"][]} deeds */
  const among = (deeds) => ({ enum: deeds.map(({ square }) => square) });
  /** @param {Schema} items */
  const several = (items) => ({ type: "array", uniqueItems: true, items });
  switch (schema.title) {
    case "Clause":
      return clauseForm(table, schema, value.kind);
    case "Cover":
      return changing({ square: among(deedsOf(state, state.turn.seat)) });
    case "WillBuy":
    case "WillBid":
    case "WillMortgage":
    case "WillUnmortgage":
      return changing({ square: among(state.properties) });
    case "WillAny": {
      const { amount, ...others } = schema.properties ?? {};
      const squares = { ...several(among(state.properties)), title: "Only these (or else any)" };
      others.do = { ...others.do, title: "Will they" };
      return { ...schema, properties: { ...others, squares, ...(value.do === "bid" && { amount }) } };
    }
    case "Transfer":
      return changing({
        squares: several(among(deedsOf(state, Number(value.from)))),
        jail_cards: { type: "integer", minimum: 0, maximum: 2 },
        powers: several({ enum: state.players[Number(value.from)].powers }),
      });
    default:
      return schema;
  }
}
