// Controls for any JSON Schema that a prompt carries, so a new power is playable with no new page.

import { gameOf } from "../games/registry.js";
import { checkbox, iconButton, labelled, numberInput, quiet, select, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { spoken, toggled } from "../ui/words.js";
import { alternatives, applying, blank, fieldsOf, fits, listedValues, tagOf } from "./schema.js";

/**
 * One value of a form. `name` is its key, by which the game's vocabulary knows it.
 * @typedef {{
 *   table: Table, vocabulary: Vocabulary, name: string, label: string, isRequired: boolean,
 *   schema: Schema, value: unknown, set(value: unknown): void,
 * }} Field
 */

/** @param {Table} table @param {Schema} schema @param {{value: unknown}} draft */
export function schemaForm(table, schema, draft) {
  const set = (/** @type {unknown} */ value) => Object.assign(draft, { value });
  const vocabulary = gameOf(table).vocabulary(table);
  return control({
    table,
    vocabulary,
    name: "",
    label: "",
    isRequired: true,
    schema,
    value: draft.value,
    set,
  });
}

/** @param {Field} field @returns {Child} */
function control(field) {
  const { schema, label, value, set, isRequired: required } = field;
  const inner = alternatives(schema);
  if (inner) return oneOf(field, inner);
  if (schema.properties) return group(field);
  if (schema.uniqueItems) return severalOf(field);
  if (schema.items?.enum && schema.minItems !== schema.maxItems) return tally(field, schema.items.enum);
  if (schema.type === "array") return rows(field);
  if (schema.type === "boolean") return checkbox(label, Boolean(value), set);
  if (valuesOf(field, schema)) return dropdown(field);
  if (schema.type === "integer") {
    return labelled(label, numberInput(value, set, { min: schema.minimum, max: schema.maximum, required }));
  }
  if (schema.type !== "string") return null;
  return labelled(label, textInput(String(value ?? ""), set, { maxlength: schema.maxLength, required }));
}

/** @param {Field} field @param {Schema} schema */
function valuesOf({ vocabulary, name }, schema) {
  const { minimum = -Infinity, maximum = Infinity } = schema;
  const isAllowed = (/** @type {unknown} */ each) =>
    typeof each !== "number" || (minimum <= each && each <= maximum);
  return (
    listedValues(schema) ?? vocabulary(name)?.values.filter((each) => fits(schema, each) && isAllowed(each))
  );
}

/** @param {Field} field @param {unknown} value */
function nameOf({ vocabulary, name }, value) {
  const terms = vocabulary(name);
  return terms && (value === null || !terms.values.length || terms.values.includes(value))
    ? terms.name(value)
    : spoken(String(value ?? "none"));
}

/** The first field of squares takes the board's clicks. @param {Field} field @param {Picker} picker */
function offerBoard({ table, vocabulary, name }, picker) {
  if (vocabulary(name)?.onBoard) table.picker ??= picker;
}

/** @param {Field} field */
function dropdown(field) {
  const { label, value, set } = field;
  const values = valuesOf(field, field.schema) ?? [];
  if (values.length === 1 && values[0] === value) return null;
  offerBoard(field, { squares: values, chosen: [value], pick: set });
  const named = values.map((each) => /** @type {[unknown, string]} */ ([each, nameOf(field, each)]));
  return labelled(label, select(named, value, set, { required: field.isRequired }));
}

/** @param {Field} field */
function group(field) {
  const { table, vocabulary } = field;
  const values = fieldsOf(field.value);
  const { properties: shown = {}, required = [] } = applying(table, field.schema, values);

  /** One choice can change which other fields apply. @param {Record<string, unknown>} next */
  function set(next) {
    const now = applying(table, field.schema, next).properties ?? {};
    for (const name of Object.keys({ ...shown, ...now })) {
      if (!now[name]) delete next[name];
      else if (JSON.stringify(now[name]) !== JSON.stringify(shown[name]))
        next[name] = blank(table, now[name], name);
    }
    field.set(next);
  }
  const controls = Object.entries(shown).map(([name, schema]) =>
    control({
      ...field,
      name,
      schema,
      label:
        schema.title && !schema.properties
          ? schema.title.replace("{row}", () => field.label)
          : (vocabulary(name)?.label ?? spoken(name)),
      isRequired: required.includes(name),
      value: values[name] === undefined ? schema.default : values[name],
      set: (value) => set({ ...values, [name]: value }),
    }),
  );
  return h("div.fields", controls);
}

/** @param {Field} field @param {Schema[]} schemas */
function oneOf(field, schemas) {
  const present = schemas.filter((each) => each.type !== "null");
  if (present.length === 1 && present[0].type === "integer" && !field.vocabulary(field.name)) {
    return control({ ...field, schema: present[0], isRequired: false });
  }
  if (present.length === 1 && valuesOf(field, present[0])) {
    return dropdown({
      ...field,
      value: field.value ?? null,
      schema: { enum: [null, ...(valuesOf(field, present[0]) ?? [])] },
    });
  }
  const chosen = Math.max(
    schemas.findIndex((each) => fits(each, field.value ?? null)),
    0,
  );
  const named = schemas.map(
    (each, index) => /** @type {[number, string]} */ ([index, alternativeName(each)]),
  );
  const choose = (/** @type {number} */ index) => field.set(blank(field.table, schemas[index], field.name));
  return [
    h("div.fields", labelled(field.label, select(named, chosen, choose))),
    control({ ...field, schema: schemas[chosen] }),
  ];
}

/** @param {Schema} schema */
function alternativeName(schema) {
  if (schema.type === "null") return "None";
  const summary = schema.description?.split("\n")[0].replaceAll("`", "").replaceAll("_", " ");
  return summary ?? spoken(String(tagOf(schema)?.value ?? schema.title ?? schema.type ?? "other"));
}

/** @param {Field} field */
function severalOf(field) {
  const chosen = Array.isArray(field.value) ? field.value : [];
  const values = valuesOf(field, field.schema.items ?? {}) ?? [];
  const toggle = (/** @type {unknown} */ value) => field.set(toggled(chosen, value));
  offerBoard(field, { squares: values, chosen, pick: toggle });
  const boxes = values.map((each) =>
    checkbox(nameOf(field, each), chosen.includes(each), () => toggle(each)),
  );
  return boxes.length > 0 && h("fieldset", h("legend", field.label), h("div.chips", boxes));
}

/** @param {Field} field */
function rows(field) {
  const { items: schema = {}, minItems = 0, maxItems = Infinity } = field.schema;
  const items = Array.isArray(field.value) ? field.value : [];
  const add = (/** @type {unknown} */ item) => items.length < maxItems && field.set([...items, item]);
  if (minItems < maxItems)
    offerBoard(field, { squares: valuesOf(field, schema) ?? [], chosen: items, pick: add });
  const lines = items.map((value, index) => {
    const label = field.schema.rowNames?.[index] ?? `${field.label.replace(/s$/, "")} ${index + 1}`;
    const set = (/** @type {unknown} */ item) => field.set(items.with(index, item));
    return h(
      "div.form-row",
      control({ ...field, schema, label, value, set, isRequired: true }),
      items.length > minItems &&
        iconButton("close", `Remove ${label}`, () => field.set(items.toSpliced(index, 1))),
    );
  });
  const addBlank = () => add(blank(field.table, schema, field.name));
  return h(
    "fieldset.stack",
    h("legend", field.label),
    lines,
    items.length < maxItems &&
      quiet([icon("plus"), "Add"], addBlank, { "aria-label": `Add to ${field.label}` }),
  );
}

/** A list that names each value any number of times. @param {Field} field @param {unknown[]} values */
function tally(field, values) {
  const items = Array.isArray(field.value) ? field.value : [];
  const add = (/** @type {unknown} */ value) => field.set([...items, value]);
  offerBoard(field, { squares: values, chosen: items, pick: add });
  const lines = values.map((value) => {
    const [name, place] = [nameOf(field, value), items.indexOf(value)];
    return h(
      "li",
      h("span", name),
      iconButton("minus", `One fewer: ${name}`, () => field.set(items.toSpliced(place, 1)), {
        disabled: place < 0,
      }),
      h("output", items.filter((each) => each === value).length),
      iconButton("plus", `One more: ${name}`, () => add(value)),
    );
  });
  return h("fieldset", h("legend", `How many on each? ${items.length} in all`), h("ul.tally", lines));
}
