// A prompt's options as controls: a button each, a list where there are many, a form where they are open-ended.

import { schemaForm } from "../forms/form.js";
import { gameOf } from "../games/registry.js";
import { button, labelled, quiet, reason, select, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog } from "../ui/overlays.js";
import { confirmResigning } from "./menu.js";

const MOST_BUTTONS = 6;

/** In characters. Several buttons this long are a wall of text, and a closed list cuts one short. */
const LONG_LABEL = 45;

/**
 * `key` keeps one question's drafts apart from another's. `usual` is what a timeout would answer.
 * @typedef {{key: string, options: Choice[], usual?: Command | null, startsInForm?: boolean, done?(): void}} Offer
 */

/**
 * @param {Table} table @param {Choice} choice
 * @param {{label?: Child, isPrimary?: boolean, isUsual?: boolean, done?(): void}} [how]
 */
export function choiceButton(
  table,
  choice,
  { label = choice.label, isPrimary, isUsual, done = closeDialog } = {},
) {
  async function choose() {
    if (choice.command.type === "resign") confirmResigning(table, choice);
    else if (await table.send(choice.command)) done();
  }
  return button(label, choose, { class: { primary: isPrimary, usual: isUsual } });
}

/** @param {Table} table @param {Offer} offer */
export function choices(table, offer) {
  const { key, usual, done } = offer;
  const typed = offer.options.find((option) => option.schema?.properties?.words);
  const options = offer.options.filter((option) => option !== typed);
  const open = options.filter((option) => option.schema);
  const state = table.draft(`choices ${key}`, () => ({ isInForm: offer.startsInForm, isTyping: false }));
  const switchTo =
    (/** @type {boolean} */ isInForm, isTyping = false) =>
    () =>
      Object.assign(state, { isInForm, isTyping });
  const isUsual = (/** @type {Choice} */ { command }) => JSON.stringify(command) === JSON.stringify(usual);
  /** @param {Choice[]} some @param {boolean} lead */
  const buttons = (some, lead) =>
    some.map((option, index) =>
      choiceButton(table, option, { isPrimary: lead && !index, isUsual: isUsual(option), done }),
    );

  if (state.isTyping && typed) {
    // Its own words are only a sample, which must not be sent by mistake.
    const empty = { ...typed, command: Object.assign({ ...typed.command }, { words: "" }) };
    return form(table, { ...offer, key: `${key} typed` }, [empty], quiet("Back", switchTo(false)));
  }
  if (state.isInForm && open.length) {
    const closed = options.filter((option) => !option.schema);
    return form(
      table,
      offer,
      open,
      offer.startsInForm ? buttons(closed, false) : quiet("Back", switchTo(false)),
    );
  }
  const custom = [
    open.length > 0 && button("Choose my own…", switchTo(true)),
    typed && button(`${typed.label}…`, switchTo(false, true)),
  ];
  const alike = options.filter((option) => option.command.type === options[0].command.type);
  const isWordy = alike.filter(({ label }) => label.length > LONG_LABEL).length > 2;
  if (alike.length <= MOST_BUTTONS && !isWordy)
    return h("div.row", buttons(options, alike.length === 1), custom);
  const rest = options.filter((option) => !alike.includes(option));
  return list(table, offer, alike, alike.find(isUsual) ?? alike[0], [buttons(rest, false), custom]);
}

/**
 * The form starts from an option's own command, unless the game knows better.
 * @param {Table} table @param {Offer} offer @param {Choice[]} open @param {Child} others
 */
function form(table, { key, done }, open, others) {
  const tailored = gameOf(table).tailor?.(table, open) ?? {};
  const draft = table.draft(`form ${key}`, () => ({ value: tailored.start ?? open[0].command }));
  const objection = tailored.objection?.(draft.value);
  const schema = /** @type {Schema} */ (open[0].schema);
  const seats = [...new Set(open.map(({ command }) => ("seat" in command ? command.seat : null)))];
  const properties = {
    ...(seats.some((seat) => seat !== null) && { seat: { title: "Target", enum: seats } }),
    ...schema.properties,
  };
  async function send() {
    if (!(await table.send(draft.value))) return;
    table.discard(`form ${key}`);
    done?.();
  }
  return h(
    "form.stack",
    { key: "form", onsubmit: send },
    tailored.fields?.(draft) ?? schemaForm(table, { ...schema, properties }, draft),
    reason(objection),
    h("div.row.pinned", submit("Confirm", { disabled: Boolean(objection) }), others),
  );
}

/**
 * @param {Table} table @param {Offer} offer @param {Choice[]} options @param {Choice} first
 * @param {Child} others
 */
function list(table, { key, done }, options, first, others) {
  const draft = table.draft(`list ${key}`, () => ({ label: first.label }));
  const chosen = options.find((option) => option.label === draft.label) ?? first;
  const squareOf = (/** @type {Choice} */ { command }) => ("square" in command ? command.square : undefined);
  const squares = options.map(squareOf).filter((square) => typeof square === "number");
  const isOnBoard = squares.length > 0 && gameOf(table).vocabulary(table)("square")?.onBoard;
  if (isOnBoard) {
    const pick = (/** @type {number} */ square) => {
      draft.label = options.find((option) => squareOf(option) === square)?.label ?? draft.label;
    };
    table.picker ??= { squares, chosen: [squareOf(chosen)], pick };
  }
  const labels = options.map(({ label }) => /** @type {[string, string]} */ ([label, label]));
  return h(
    "form.stack",
    { key: "list", onsubmit: async () => (await table.send(chosen.command)) && done?.() },
    labelled(
      isOnBoard ? "Choose here, or on the board" : "Choose",
      select(labels, chosen.label, (label) => Object.assign(draft, { label })),
    ),
    chosen.label.length > LONG_LABEL && h("p.soft", chosen.label),
    h("div.row", submit("Confirm"), others),
  );
}

/** @param {Table} table @param {Prompt} prompt */
export const promptChoices = (table, prompt) =>
  choices(table, { key: prompt.id, options: prompt.options ?? [], usual: prompt.default });
