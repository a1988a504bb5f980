// Building, selling and mortgaging. Buildings are ordered several at a time, since some powers answer a whole order.

import { choiceButton } from "../../table/choices.js";
import { button, iconButton, primary, quiet, unseen } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { buildings, deedChip, isAbout, levelName } from "./deed.js";
import { deedAt, groups, HOTEL } from "./estate.js";
import { money } from "./wording.js";

/** @typedef {Map<number, number>} Changes By square: so many buildings more or, below zero, fewer. */

/** @param {MonopolyTable} table @param {Prompt} prompt @param {number} seat @param {() => void} close */
export function buildingDesk(table, prompt, seat, close) {
  const { state } = table.view;
  const options = prompt.options ?? [];
  /** @type {Changes} */
  const changes = table.draft(`order ${prompt.id}`, () => new Map());
  const levelOf = (/** @type {number} */ square) =>
    (deedAt(state, square)?.buildings ?? 0) + (changes.get(square) ?? 0);
  /** @param {number} square @param {number} by */
  const change = (square, by) => changes.set(square, (changes.get(square) ?? 0) + by);

  const owned = groups(table.rules)
    .map((group) => group.map(({ index }) => index).filter((square) => deedAt(state, square)?.owner === seat))
    .filter((squares) => squares.length);
  /** @param {"build" | "sell"} type @param {number[]} squares */
  const offers = (type, squares) =>
    options.some(
      (option) => option.command.type === type && squares.some((square) => isAbout(option, square)),
    );
  const buildable = owned.filter((squares) => offers("build", squares));
  const hasRoom = (/** @type {number} */ square) => levelOf(square) < HOTEL;
  const chosen = [...changes.keys()].filter((square) => changes.get(square));
  table.picker ??= { squares: buildable.flat().filter(hasRoom), chosen, pick: (square) => change(square, 1) };

  /** @param {number} square @param {number[]} group */
  function stepper(square, group) {
    const { name } = table.rules.board[square];
    const [level, pending] = [levelOf(square), changes.get(square) ?? 0];
    const mayLower = level > 0 && (pending > 0 || offers("sell", group));
    const mayRaise = hasRoom(square) && (pending < 0 || buildable.includes(group));
    return h(
      "span.stepper",
      iconButton("minus", `One building fewer on ${name}`, () => change(square, -1), { disabled: !mayLower }),
      h("span.plot", { role: "img", "aria-label": levelName(level), class: { pending } }, buildings(level)),
      iconButton("plus", `One building more on ${name}`, () => change(square, 1), { disabled: !mayRaise }),
    );
  }
  /** @param {number[]} group */
  function rows(group) {
    const hasBuildings = buildable.includes(group) || offers("sell", group);
    return group.map((square) =>
      h(
        "li",
        deedChip(table, square),
        hasBuildings && stepper(square, group),
        mortgaging(table, options, square),
      ),
    );
  }
  return [
    h("h2.desk-title", "Build, sell and mortgage"),
    h(
      "div.deed-rows",
      owned.map((group) => h("ul", rows(group))),
    ),
    h(
      "p.soft",
      buildable.length ? "Use + or click a street on the board. " : "",
      `You have ${money(table, state.players[seat].cash)}.`,
    ),
    h("div.row.pinned", orders(table, prompt, changes), quiet("Back", close)),
  ];
}

/** @param {MonopolyTable} table @param {Choice[]} options @param {number} square */
function mortgaging(table, options, square) {
  const option = options.find((each) => each.command.type.endsWith("mortgage") && isAbout(each, square));
  const [verb] = option?.label.split(" ") ?? [];
  const rest = option?.label.slice(`${verb} ${table.rules.board[square].name}`.length);
  return (
    option &&
    choiceButton(table, option, { label: [verb, unseen(` ${table.rules.board[square].name}`), rest] })
  );
}

/** @param {MonopolyTable} table @param {Prompt} prompt @param {Changes} changes */
function orders(table, prompt, changes) {
  /** One entry for each building. @param {number} sign */
  const listed = (sign) => [...changes].flatMap(([square, by]) => Array(Math.max(sign * by, 0)).fill(square));
  const [bought, sold] = [listed(1), listed(-1)];
  const cost = bought.reduce((sum, square) => sum + table.rules.board[square].house_cost, 0);
  const hasHoard = prompt.options?.some(
    ({ command }) => command.type === "build" && command.source === "hoard",
  );
  /** @param {Command} command */
  const order = (command) => async () =>
    (await table.send({ ...command, prompt: prompt.id })) && changes.clear();
  return [
    bought.length > 0 && [
      primary(
        `Buy ${counted(bought.length, "building")} for ${money(table, cost)}`,
        order({ type: "build", squares: bought }),
      ),
      hasHoard && button("Buy from the hoard", order({ type: "build", squares: bought, source: "hoard" })),
    ],
    sold.length > 0 &&
      primary(`Sell ${counted(sold.length, "building")}`, order({ type: "sell", squares: sold })),
  ];
}
