import { button, labelled, primary, segmented, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { counted } from "../ui/words.js";

/** @typedef {Required<Api["MonopolyOwnBoard"]> & {currency: string}} PlannedBoard */

/** @type {[PlannedBoard["base"], string][]} */
const EDITIONS = [
  ["us", "America"],
  ["us-2008", "America, since 2008"],
  ["uk", "London"],
];

/** @param {PlannedBoard} board @param {Api["MonopolyRuleset"]["editions"]} editions */
export function boardChoices(board, editions) {
  const renamed = Object.keys(ownNames(board)).length;
  const changes = [renamed > 0 && `${counted(renamed, "square")} renamed`, board.currency.trim()];
  return [
    segmented("Board", EDITIONS, board.base, (base) => Object.assign(board, { base })),
    h(
      "div.row",
      button("Your own names and currency…", () => openRenaming(board, editions[board.base])),
      h("span.soft", changes.filter(Boolean).join(", ")),
    ),
  ];
}

/** The option `board`. @param {PlannedBoard} board @returns {Api["MonopolyOptions"]["board"]} */
export function boardOption(board) {
  const [names, currency] = [ownNames(board), board.currency.trim() || undefined];
  return currency || Object.keys(names).length ? { base: board.base, names, currency } : board.base;
}

/** @param {PlannedBoard} board */
const ownNames = ({ names }) => Object.fromEntries(Object.entries(names).filter(([, name]) => name.trim()));

/** @param {PlannedBoard} board @param {Api["MonopolyEdition"]} edition */
function openRenaming(board, edition) {
  /** @param {string} usual @param {number} square */
  const nameInput = (usual, square) =>
    textInput(board.names[square] ?? "", (name) => Object.assign(board.names, { [square]: name }), {
      placeholder: usual,
      maxlength: 40,
    });
  const currencyInput = () =>
    textInput(board.currency, (currency) => Object.assign(board, { currency }), {
      placeholder: edition.currency,
      maxlength: 4,
    });
  openDialog("Your own names and currency", () => [
    h("p.soft", "What you leave blank keeps its usual name. Prices and rents do not change."),
    h(
      "div.fields.square-names",
      labelled("Currency sign", currencyInput()),
      edition.names.map((usual, square) => labelled(`${square}. ${usual}`, nameInput(usual, square))),
    ),
    h("div.row.pinned", primary("Done", closeDialog)),
  ]);
}
