// Building, selling and mortgaging. Buildings are ordered several at a time, since some powers answer a whole order.

import { choiceButton } from "../../table/choices.js";
import { preview } from "../../table/previews.js";
import { button, iconButton, quiet, reason, unseen } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { buildings, deedChip, isAbout, levelName } from "./deed.js";
import { deedAt, groups, HOTEL } from "./estate.js";
import { money } from "./wording.js";

/** @typedef {Map<number, number>} Changes By square: so many buildings more or, below zero, fewer. */

/** @param {MonopolyTable} table @param {Prompt} prompt @param {number} seat @param {() => void} close */
export function buildingDesk(table, prompt, seat, close) {
  const { state } = table.view;
  const options = prompt.options ?? [];
  /** @type {Changes} */
  const changes = table.draft(`order ${seat} ${state.turn.number}`, () => new Map());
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
  const ordered = orders(prompt, changes).map((command) => ({ command, ...preview(table, command) }));
  /** @param {(typeof ordered)[number]} order @param {number} index */
  function orderButton({ command, found }, index) {
    async function send() {
      if (await table.send(command)) for (const square of command.squares) changes.delete(square);
    }
    return found && button(found.label, send, { key: found.label, class: { primary: index === 0 } });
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
    ordered.map(({ found, refusal }) => reason(refusal) || h("p.soft", found?.text)),
    h("div.row.pinned", ordered.map(orderButton), quiet("Back", close)),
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

/** @param {Prompt} prompt @param {Changes} changes @returns {(Command & {squares: number[]})[]} */
function orders({ id: prompt, options = [] }, changes) {
  /** One entry for each building. @param {number} sign */
  const listed = (sign) => [...changes].flatMap(([square, by]) => Array(Math.max(sign * by, 0)).fill(square));
  const [bought, sold] = [listed(1), listed(-1)];
  const sources = new Set(
    options?.flatMap(({ command }) => (command.type === "build" ? [command.source] : [])),
  );
  /** @type {(Command & {squares: number[]})[]} */
  const purchases = [...sources].map((source) => ({ type: "build", squares: bought, source, prompt }));
  return [...purchases, { type: /** @type {const} */ ("sell"), squares: sold, prompt }].filter(
    ({ squares }) => squares.length,
  );
}
