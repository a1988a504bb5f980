import { gameOf } from "../games/registry.js";
import { hasText, ruleText } from "../rules/rulebook.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * Sentences, each beside the rule behind it, which opens to be read.
 * @param {Table} table @param {Api["Step"][]} all
 */
export function steps(table, all) {
  /** @param {Api["Step"]} step */
  function line({ rule, text }) {
    const reading = table.draft("reading", () => ({ step: "" }));
    const step = `${rule} ${text}`;
    const isOpen = reading.step === step;
    const toggle = () => Object.assign(reading, { step: isOpen ? "" : step });
    return h(
      "li",
      hasText(table, rule)
        ? button(rule, toggle, {
            "aria-label": `Rule ${rule}`,
            "aria-expanded": isOpen,
            title: "Read the rule",
          })
        : h("code", rule),
      h("span", text),
      isOpen && ruleText(table, rule),
    );
  }
  table.namePowers(all);
  return h("ol.steps", all.map(line));
}

/** @param {boolean} holds @param {Child} text */
export const verdict = (holds, text) =>
  h("p.verdict", { class: { holds } }, icon(holds ? "check" : "close"), h("span", text));

/** @param {Table} table @param {Api["Finding"]} finding */
export const findingPanel = (table, finding) =>
  h(
    "div.finding.stack",
    verdict(finding.holds, finding.text),
    steps(table, finding.steps),
    finding.expected && [h("h3", "The rules give"), steps(table, finding.expected)],
    changes(table, finding),
  );

/** Where the positions on either side of the move differ. @param {Table} table @param {Api["Finding"]} finding */
function changes(table, { before, after }) {
  if (!before || !after) return null;
  const [was, is] = [before, after].map((state) => gameOf(table).particulars(table, state));
  const rows = is.flatMap(([what, now], index) =>
    now === was[index][1]
      ? []
      : h("tr", h("th", { scope: "row" }, what), h("td", was[index][1]), h("td", now)),
  );
  return rows.length > 0 && h("table.changes", h("tr", h("td"), h("th", "Before"), h("th", "After")), rows);
}
