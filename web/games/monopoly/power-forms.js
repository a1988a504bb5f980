// Forms for the powers whose own fields would mean little to a player. Each starts from how things stand.

import { checkbox, labelled, numberInput, select } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { counted, range, toggled } from "../../ui/words.js";
import { deedsOf } from "./estate.js";
import { pointlessLeg } from "./trade.js";
import { TRIGGERS } from "./vocabulary.js";
import { money } from "./wording.js";

/**
 * @typedef {{square: number, insures?: string, fee?: number}} Cover
 * @typedef {{
 *   power: string, as?: number, prompt?: string, seat?: number | null, amount?: number, squares?: number[],
 *   triggers?: string[], items?: Cover[], question?: {transfers?: {from: number, to: number}[]},
 * }} Use
 * @typedef {(table: MonopolyTable, uses: Use[], seat: number, schema: Schema) => Tailored<Use>} Tailor
 */

/** @type {Record<string, Tailor>} */
const TAILORS = { amoeba, butler, lloyd, mint, seeker, silencer };

/** @param {MonopolyTable} table @param {Choice[]} options */
export function tailor(table, options) {
  const uses = /** @type {Use[]} */ (options.map(({ command }) => command));
  const [{ power, prompt, as }] = uses;
  const seat = table.prompts.find(({ id }) => id === prompt)?.seat ?? as ?? table.live.you[0];
  const tailored = TAILORS[power]?.(table, uses, seat, /** @type {Schema} */ (options[0].schema));
  return /** @type {Tailored | undefined} */ (/** @type {unknown} */ (tailored));
}

/** @param {{value: Use}} draft @param {Partial<Use>} fields */
const amend = (draft, fields) => Object.assign(draft, { value: { ...draft.value, ...fields } });

/** @param {MonopolyTable} table @param {number} seat */
const heldBy = (table, seat) => table.view.state.powers.filter(({ holder }) => holder === seat);

/** @param {MonopolyTable} table @param {Use[]} uses @returns {[number | null, string][]} */
const targets = (table, uses) =>
  uses.map(({ seat = null }) => [seat, seat === null ? "Everybody" : table.name(seat)]);

/** @param {Schema} schema */
const limits = ({ properties: { amount } = {} }) => ({
  min: amount.minimum,
  max: amount.maximum,
  required: true,
});

/** @type {Tailor} */
function butler(table, uses, holder, schema) {
  const power = heldBy(table, holder).find((each) => each.id === "butler");
  const tipFrom = (/** @type {number | null} */ seat) =>
    (seat === null ? undefined : power?.tips?.[seat]) ?? power?.tip;
  return {
    start: { ...uses[0], amount: tipFrom(null) },
    fields: (draft) =>
      h(
        "div.fields",
        uses.length > 1 &&
          labelled(
            "Take a tip from",
            select(targets(table, uses), draft.value.seat ?? null, (seat) =>
              amend(draft, { seat, amount: tipFrom(seat) }),
            ),
          ),
        labelled(
          `Your tip, up to ${money(table, limits(schema).max ?? 0)}`,
          numberInput(draft.value.amount, (amount) => amend(draft, { amount }), limits(schema)),
        ),
      ),
  };
}

/** @type {Tailor} */
function silencer(table, uses, holder) {
  const power = heldBy(table, holder).find((each) => each.id === "silencer");
  const aimed = uses.find(({ seat }) => seat === power?.aim);
  return {
    start: aimed && { ...aimed, triggers: power?.triggers },
    fields(draft) {
      const { seat = null, triggers = [] } = draft.value;
      const boxes = Object.entries(TRIGGERS).map(([trigger, name]) =>
        checkbox(name, triggers.includes(trigger), () =>
          amend(draft, { triggers: toggled(triggers, trigger) }),
        ),
      );
      return [
        h(
          "div.fields",
          labelled(
            "Target",
            select(targets(table, uses), seat, (seat) => amend(draft, { seat })),
          ),
        ),
        h("fieldset", h("legend", "Silence them when they next"), h("div.chips", boxes)),
      ];
    },
    objection: ({ triggers }) => !triggers?.length && "Tick at least one act.",
  };
}

/** @type {Tailor} */
function amoeba(table, [use], holder) {
  const now = deedsOf(table.view.state, holder).flatMap(({ square, buildings }) =>
    range(buildings).map(() => square),
  );
  return {
    start: { ...use, squares: now },
    objection({ squares = [] }) {
      const spare = now.length - squares.length;
      if (spare > 0) return `Put ${counted(spare, "more building")} back on the board.`;
      if (spare < 0) return `Take ${counted(-spare, "building")} off the board.`;
      const isAsItWas = String(squares.toSorted((one, other) => one - other)) === String(now);
      return isAsItWas && "Take buildings from one street and put them on another. A hotel counts as five.";
    },
  };
}

/** The seller sets the fees. The buyer only picks among the items. @type {Tailor} */
function lloyd(table, [{ items: all = [], prompt }]) {
  const setsFees = table.prompts.find(({ id }) => id === prompt)?.kind === "power";
  /** @param {{value: Use}} draft @param {Cover} item */
  function row(draft, item) {
    const { items = [] } = draft.value;
    const chosen = items.find(({ square, insures }) => square === item.square && insures === item.insures);
    const { name } = table.rules.board[item.square];
    const what = item.insures === "buildings" ? `The buildings on ${name}` : name;
    const setFee = (/** @type {number | undefined} */ fee) =>
      amend(draft, { items: items.map((each) => (each === chosen ? { ...each, fee } : each)) });
    return h(
      "li",
      checkbox(what, Boolean(chosen), () => amend(draft, { items: toggled(items, chosen ?? item) })),
      setsFees
        ? chosen &&
            numberInput(chosen.fee, setFee, { min: 0, required: true, "aria-label": `Fee for ${what}` })
        : h("span", money(table, item.fee ?? 0)),
    );
  }
  return {
    fields: (draft) =>
      h(
        "fieldset",
        h("legend", setsFees ? "What to insure, and your fee for it" : "The items, and their fees"),
        h(
          "ul.lines.covers",
          all.map((item) => row(draft, item)),
        ),
      ),
    objection: ({ items }) => !items?.length && "Tick at least one item.",
  };
}

/** @type {Tailor} */
function mint(table, _uses, _holder, schema) {
  const { min, max } = limits(schema);
  const label = `How many ${money(table, 1)} bills to spend as ${money(table, 10)}, from ${min} to ${max}`;
  return {
    fields: (draft) =>
      labelled(
        label,
        numberInput(draft.value.amount, (amount) => amend(draft, { amount }), limits(schema)),
      ),
  };
}

/** @type {Tailor} */
function seeker() {
  return { objection: ({ question }) => pointlessLeg(question?.transfers ?? []) };
}
