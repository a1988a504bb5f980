import { button, labelled, unseen } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { badge, icon } from "../ui/icons.js";
import { notify } from "../ui/overlays.js";
import { duration } from "../ui/words.js";

/** @param {Table} table @param {number} seat */
export const person = (table, seat) => h("span.person", badge(seat), h("bdi", table.name(seat)));

/** @param {Table} table @param {number} seat */
export function whoPlays(table, seat) {
  const { bot, absent, time_bank_milliseconds: bank } = table.live.seats[seat];
  return [
    bot ? h("span.tag", "Bot") : table.holds(seat) && h("span.tag.you", "You"),
    absent && h("span.tag", "Absent"),
    !bot &&
      typeof bank === "number" &&
      h("span.tag", icon("clock"), unseen("Time bank: "), duration(Math.floor(bank / 1000))),
  ];
}

/** @param {Child} label @param {string} link */
export function linkBox(label, link) {
  /** @param {MouseEvent} event */
  async function copy({ currentTarget }) {
    /** @type {Element} */ (currentTarget).parentElement?.querySelector("input")?.select();
    try {
      await navigator.clipboard.writeText(link);
      notify("The link is copied.");
    } catch {
      // A page served over plain HTTP has no clipboard.
      notify(
        document.execCommand("copy") ? "The link is copied." : "The link is selected: copy it from there.",
      );
    }
  }
  return h(
    "div.link-box",
    labelled(label, h("input", { type: "text", readonly: true, value: link })),
    button([icon("link"), "Copy"], copy),
  );
}
