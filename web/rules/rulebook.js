// The rules in words. The files in `manual/` are links to the pages in `docs/`, so there is one text to keep.

import { gameOf } from "../games/registry.js";
import { h, redraw } from "../ui/dom.js";
import { complain, openDialog } from "../ui/overlays.js";
import { counted } from "../ui/words.js";
import { markdown } from "./markdown.js";

/** @typedef {{codes: string[], title: string, text: string}} Rule */

/** @type {Record<View["ruleset"], string[]>} */
const PAGES = {
  "powers-monopoly": ["monopoly", "powers-monopoly"],
  monopoly: ["monopoly"],
  "sorry-democrat": ["sorry"],
  politricks: ["politricks"],
};

/** Classic Monopoly cites a few procedures, such as the steps of a turn, that only this page has. */
const SHARED_PROCEDURES = "powers-monopoly";

const CODE = /^[A-Z]\d+$/;

/** A rule opens like "**A11, G25. Trades**", and runs to the next rule or heading. */
const OPENING = /^\*\*(([A-Z]\d+(?:, [A-Z]\d+)*)\. [^*]+?)[.,]?\*\*/;

/** @param {string} page */
async function fetchPage(page) {
  const response = await fetch(new URL(`manual/${page}.md`, import.meta.url));
  if (!response.ok) throw new Error("The rules could not be fetched.");
  return response.text();
}

/** @param {string} page @returns {Promise<Rule[]>} */
async function rulesOn(page) {
  return (await fetchPage(page)).split(/^(?=#|\*\*[A-Z]\d)/m).flatMap((text) => {
    const [, title, codes] = OPENING.exec(text) ?? [];
    return title ? { codes: codes.split(", "), title, text: text.trim() } : [];
  });
}

/** @param {string} page @returns {Promise<Rule[]>} */
async function sectionsOf(page) {
  const [, ...sections] = (await fetchPage(page)).split(/^## /m);
  return sections.map((section) => {
    const [title, ...lines] = section.split("\n");
    return { codes: [], title, text: lines.join("\n").trim() };
  });
}

/** The manual describes the latest version, and has a page on each earlier one. @param {Table} table */
function differences(table) {
  const { ruleset, version } = table.live;
  const isEarlier = ruleset in PAGES && table.usualRules.versions?.some((each) => each > version);
  return isEarlier ? numberedRules(table, [`version-${version}`], sectionsOf) : [];
}

/** Empty until they arrive: they are fetched when first wanted. @param {Table} table */
function numberedRules(table, pages = PAGES[table.live.ruleset] ?? [], read = rulesOn) {
  return table.draft(`rulebook ${pages}`, () => {
    /** @type {Rule[]} */
    const rules = [];
    Promise.all(pages.map(read)).then((found) => {
      rules.push(...found.flat());
      redraw();
    }, complain);
    return rules;
  });
}

/** @param {Table} table */
const powersOf = ({ usualRules }) => ("powers" in usualRules ? usualRules.powers : []);

/** @param {Table} table */
const inOwnWords = (table) => (/** @type {string} */ text) => gameOf(table).worded?.(table, text) ?? text;

/** @param {Table} table */
const houseRulesOf = ({ rules }) => ("house_rules" in rules ? rules.house_rules : []);

/** The table's own business, such as "undo", has no text. @param {Table} table @param {string} code */
export const hasText = (table, code) =>
  CODE.test(code) || [...powersOf(table), ...houseRulesOf(table)].some(({ id }) => id === code);

/** @param {Table} table @param {string} code An event's `rule`. */
export function ruleText(table, code) {
  const power = powersOf(table).find(({ id }) => id === code);
  if (power) return h("div.rule", markdown(powerText(power), inOwnWords(table)));
  const houseRule = houseRulesOf(table).find(({ id }) => id === code);
  if (houseRule) return h("div.rule", h("p", houseRule.text));
  const among = (/** @type {Rule[]} */ rules) => rules.filter(({ codes }) => codes.includes(code));
  const own = among(numberedRules(table));
  const rules = own.length || !code.startsWith("G") ? own : among(numberedRules(table, [SHARED_PROCEDURES]));
  return h(
    "div.rule",
    rules.map(({ text }) => markdown(text, inOwnWords(table))),
  );
}

/** @param {Api["MonopolyPowerText"]} power */
const powerText = ({ name, when, rule, rulings }) => `**${name}.** ${when} ${rule}\n\n${rulings}`;

/** What this table has chosen. @param {Table} table */
function ownRules(table) {
  const { max_minutes: minutes, max_rounds: rounds } = table.live.options;
  const lines = [
    ...houseRulesOf(table).map(({ text }) => text),
    minutes && `The game ends with the round in which ${counted(minutes, "minute")} of play are used up.`,
    rounds && `The game ends after round ${rounds}.`,
  ].filter(Boolean);
  return (
    lines.length > 0 &&
    h(
      "section.rule-list",
      h("h3", "House rules"),
      h(
        "ul.bullets",
        lines.map((line) => h("li", line)),
      ),
    )
  );
}

/** @param {Table} table */
export function openRulebook(table) {
  /** @param {string} heading @param {{title: string, text: string}[]} rules */
  const section = (heading, rules) =>
    rules.length > 0 &&
    h(
      "section.rule-list",
      h("h3", heading),
      rules.map(({ title, text }) =>
        h(
          "details",
          h("summary", inOwnWords(table)(title)),
          h("div.rule", markdown(text, inOwnWords(table))),
        ),
      ),
    );
  openDialog(`How to play ${table.rules.name}`, () => [
    h(
      "ul.bullets.primer",
      gameOf(table)
        .primer(table)
        .map((line) => h("li", line)),
    ),
    ownRules(table),
    section(`This game is of version ${table.live.version}, which differs`, differences(table)),
    section("The rules in full", numberedRules(table)),
    gameOf(table).appendix?.(table),
  ]);
}
