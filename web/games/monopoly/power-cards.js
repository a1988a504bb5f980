// The powers as cards for players, with the referee's fine print folded away.

import { labelled, textInput } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { CARD_TEXTS } from "./card-texts.js";
import { worded } from "./wording.js";

/** A power that has no card yet makes do with its rule. @param {MonopolyTable} table @param {Api["MonopolyPowerText"]} power */
export function inPlainWords(table, { id, rule, example }) {
  const [does, instance] = CARD_TEXTS[id]?.map((text) => worded(table, text)) ?? [rule, example];
  return { does, instance };
}

/** Sentences with code in them say how a program sends the power. @param {string} text */
const forPlayers = (text) =>
  text
    .split(/(?<=\.)\s+(?=[-A-Z`*])/)
    .filter((sentence) => !sentence.includes("`"))
    .join(" ")
    .replace(/- \*|\*/g, "")
    .replaceAll("_", " ");

/** @param {MonopolyTable} table @param {Api["MonopolyPowerText"]} power */
export function cardOf(table, power) {
  const { does, instance } = inPlainWords(table, power);
  const parts = {
    "What it does": does,
    When: power.when,
    Example: instance,
    "If Zapped": forPlayers(power.zap),
  };
  return [
    h(
      "dl.rulebook",
      Object.entries(parts).map(([title, words]) => [h("dt", title), h("dd", words)]),
    ),
    h(
      "details.reminder",
      h("summary", "The fine print"),
      h("p", forPlayers(power.rule)),
      h("p", forPlayers(power.rulings)),
    ),
  ];
}

/** @param {MonopolyTable} table */
export function allCards(table) {
  const search = table.draft("power search", () => ({ text: "" }));
  const words = search.text.toLowerCase().split(/\s+/);
  const found = table.rules.powers.filter((power) => {
    const text = [power.name, power.when, ...Object.values(inPlainWords(table, power))]
      .join(" ")
      .toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return (
    table.rules.powers.length > 0 &&
    h(
      "section.rule-list",
      h("h3", "The powers"),
      labelled(
        "Find a power",
        textInput(search.text, (text) => Object.assign(search, { text }), { type: "search" }),
      ),
      found.map((power) =>
        h("details", { key: power.id }, h("summary", power.name), h("div.rule", cardOf(table, power))),
      ),
      !found.length && h("p.soft", { role: "status" }, "No power has those words."),
    )
  );
}
