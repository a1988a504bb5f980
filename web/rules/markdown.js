// As much Markdown as the manual's rules use: paragraphs, lists, tables and emphasis.

import { h } from "../ui/dom.js";

/** @typedef {(text: string) => string} Say Rewords plain text. What it gives is never read as Markdown. */

/** @param {string} text @param {Say} [say] @returns {Child} */
export const markdown = (text, say = String) => text.split(/\n{2,}/).map((each) => block(each, say));

/** @param {string} text @param {Say} say */
function block(text, say) {
  if (text.startsWith("|")) return grid(text, say);
  const [opening, ...items] = text.split(/^- /m);
  return [
    opening && h("p", inline(opening, say)),
    items.length > 0 &&
      h(
        "ul.bullets",
        items.map((item) => h("li", inline(item, say))),
      ),
  ];
}

/** @param {string} text @param {Say} say */
function grid(text, say) {
  const [head, , ...body] = text.split("\n").map((line) => line.split("|").slice(1, -1));
  /** @param {string[]} cells @param {string} tag */
  const row = (cells, tag) =>
    h(
      "tr",
      cells.map((cell) => h(tag, inline(cell, say))),
    );
  const rows = [row(head, "th"), body.map((cells) => row(cells, "td"))];
  // A wide one scrolls, which the keyboard can do only to what takes the focus.
  return h("div.rule-table", { tabindex: 0 }, h("table", rows));
}

/** A link keeps only its words, since the pages that it names are not served. @param {string} text @param {Say} say */
function inline(text, say) {
  const parts = text
    .replaceAll("\n", " ")
    .replace(/\[([^\]]+)\]\([^)]+\)/g, "$1")
    .split(/(\*\*[^*]+\*\*|\*[^*]+\*|`[^`]+`)/);
  return parts.map((part, index) => {
    if (index % 2 === 0) return say(part);
    const words = part.replace(/[*`]/g, "");
    return h(part.startsWith("**") ? "b" : "i", part.startsWith("`") ? words : say(words));
  });
}
