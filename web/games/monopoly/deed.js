// A square up close: its title deed, and what can be done with it just now.

import { choiceButton } from "../../table/choices.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";
import { counted, range } from "../../ui/words.js";
import { deedAt, groupStyle, HOTEL } from "./estate.js";
import { marksOn } from "./marks.js";
import { money, worded } from "./wording.js";

const [WATER_WORKS, LUXURY_TAX] = [28, 38];

/** @type {Record<Api["MonopolySquare"]["kind"], [import("../../ui/icons.js").IconName, string?]>} */
const KINDS = {
  go: ["arrow", "Collect your salary as you pass."],
  street: ["house"],
  railroad: ["train"],
  utility: ["bulb"],
  tax: ["percent", "Landing here costs you tax."],
  chance: ["chance", "Draw a Chance card."],
  community_chest: ["chest", "Draw a Community Chest card."],
  jail: ["bars", "Landing here is only a visit. Prisoners leave by doubles, bail or a card."],
  free_parking: ["parking", "Nothing to pay. In Powers Monopoly, landing here earns a Zap."],
  go_to_jail: ["gavel", "Straight to Jail, with no salary."],
};

/** @param {Api["MonopolySquare"]} square */
export function squareIcon({ kind, index }) {
  return index === WATER_WORKS ? "drop" : index === LUXURY_TAX ? "gem" : KINDS[kind][0];
}

/** @param {number} level */
export const levelName = (level) => (level === HOTEL ? "a hotel" : counted(level, "house"));

/** @param {number} level */
export const buildings = (level) => (level === HOTEL ? h("i.hotel") : range(level).map(() => h("i.house")));

/** @param {MonopolyTable} table @param {Api["MonopolyDeed"]} deed */
export function describeDeed(table, { square, owner, mortgaged, buildings: level }) {
  if (owner === null) return `For sale at ${money(table, table.rules.board[square].price)}`;
  return `Owned by ${table.name(owner)}${mortgaged ? ", mortgaged" : level ? `, with ${levelName(level)}` : ""}`;
}

/** @param {MonopolyTable} table @param {number} index */
export function deedChip({ rules, view }, index) {
  const square = rules.board[index];
  return h(
    "span.deed-chip",
    { style: groupStyle(rules, square) },
    square.name,
    deedAt(view.state, index)?.mortgaged && " (mortgaged)",
  );
}

/** @param {MonopolyTable} table @param {number} index */
export function titleDeed(table, index) {
  const square = table.rules.board[index];
  const { kind, rents, price, house_cost } = square;
  const rows = rents.map((rent, level) => {
    if (kind === "street") return [level ? `With ${levelName(level)}` : "Rent", money(table, rent)];
    return [`With ${level + 1} owned`, kind === "utility" ? `${rent} × the roll` : money(table, rent)];
  });
  const costs = [
    ["Mortgage", money(table, price / 2)],
    ...(house_cost ? [["Each building", money(table, house_cost)]] : []),
  ];
  return h(
    "div.title-deed",
    { style: groupStyle(table.rules, square) },
    h(
      "p",
      kind !== "street" && icon(squareIcon(square)),
      h("strong", square.name),
      h("span", money(table, price)),
    ),
    h(
      "dl",
      [...rows, ...costs].map(([what, amount]) => h("div", h("dt", what), h("dd", amount))),
    ),
  );
}

/** @param {MonopolyTable} table @param {number} index */
export function openSquare(table, index) {
  const square = table.rules.board[index];
  openDialog(square.name, () => {
    const deed = deedAt(table.view.state, index);
    const offered = [...table.prompts.flatMap((prompt) => prompt.options ?? []), ...table.actions];
    const options = offered.filter((option) => isAbout(option, index));
    return [
      deed
        ? [titleDeed(table, index), h("p", `${describeDeed(table, deed)}.`)]
        : h("p", worded(table, KINDS[square.kind][1] ?? "")),
      marksOn(table, index).map((mark) => h("p.row", icon(mark.icon), `${mark.text}.`)),
      options.length > 0 &&
        h(
          "div.row",
          options.map((option) => choiceButton(table, option)),
        ),
    ];
  });
}

/** @param {Choice} option @param {number} square */
export function isAbout({ command, schema }, square) {
  if (command.type === "use" && schema) return false;
  return (
    ("square" in command && command.square === square) ||
    ("squares" in command && command.squares?.includes(square))
  );
}
