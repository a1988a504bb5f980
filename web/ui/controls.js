import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Props} Props @typedef {import("./icons.js").IconName} IconName */

const STEPS = ["plus", "minus", "back", "forward"];

/** @param {Child} label @param {Props["onclick"]} onclick @param {Props} [props] */
export const button = (label, onclick, props) => h("button", { type: "button", onclick, ...props }, label);

/** @param {Child} label @param {Props["onclick"]} onclick @param {Props} [props] */
export const primary = (label, onclick, props) =>
  button(label, onclick, { ...props, class: { primary: true } });

/** @param {Child} label @param {Props["onclick"]} onclick @param {Props} [props] */
export const quiet = (label, onclick, props) => button(label, onclick, { ...props, class: { quiet: true } });

/** @param {Child} label @param {Props} [props] */
export const submit = (label, props) => h("button.primary", { type: "submit", ...props }, label);

/** @param {IconName} name @param {string} label @param {Props["onclick"]} onclick @param {Props} [props] */
export const iconButton = (name, label, onclick, props) =>
  button(icon(name), onclick, {
    class: { round: true },
    "aria-label": label,
    title: label,
    "data-repeats": STEPS.includes(name),
    ...props,
  });

/** @param {Child} label @param {Child} control */
export const labelled = (label, control) => h("label.field", h("span", label), control);

/** @param {string} value @param {(value: string) => void} set @param {Props} [props] */
export const textInput = (value, set, props) =>
  h("input", { type: "text", autocomplete: "off", value, oninput: (e) => set(e.target.value), ...props });

/** @param {unknown} value @param {(value: number | undefined) => void} set @param {Props} [props] */
export const numberInput = (value, set, props) =>
  h("input", {
    type: "number",
    value: value ?? "",
    oninput: ({ target }) => set(target.value === "" ? undefined : target.valueAsNumber),
    ...props,
  });

/**
 * @param {Child} label @param {boolean} checked @param {(checked: boolean) => void} set
 * @param {Props} [props]
 */
export const checkbox = (label, checked, set, props) =>
  h("label.check", props, h("input", { type: "checkbox", checked, onchange: () => set(!checked) }), label);

/**
 * @template T
 * @param {[T, string][]} choices Values and their names.
 * @param {T} value @param {(value: T) => void} set @param {Props} [props]
 */
export function select(choices, value, set, props) {
  const chosen = choices.findIndex(([each]) => JSON.stringify(each) === JSON.stringify(value));
  return h(
    "select",
    { value: chosen, onchange: (event) => set(choices[Number(event.target.value)][0]), ...props },
    choices.map(([, name], index) => h("option", { value: index }, name)),
  );
}

/**
 * Radio buttons, side by side.
 * @template T
 * @param {string} legend @param {[T, Child][]} choices @param {T} value @param {(value: T) => void} set
 */
export function segmented(legend, choices, value, set) {
  const radios = choices.map(([each, name]) =>
    h(
      "label",
      h("input", { type: "radio", name: legend, checked: each === value, onchange: () => set(each) }),
      name,
    ),
  );
  return h("fieldset", h("legend", legend), h("div.segmented", radios));
}

/** @param {Child} text */
export const unseen = (text) => h("span.unseen", text);

/** Why something cannot be done. @param {Child} text */
export const reason = (text) => text && h("p.reason", { role: "status" }, text);
