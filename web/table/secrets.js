// Where several people share a screen, the others look away before a secret is shown.

import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/**
 * `content` waits to be asked for, once for each `key`.
 * @param {Table} table @param {string} key @param {number} seat @param {() => Child} content
 */
export function veiled(table, key, seat, content) {
  const veil = table.draft(`veil ${key}`, () => ({ isLifted: false }));
  if (table.showsSecrets || veil.isLifted) return content();
  const lift = () => Object.assign(veil, { isLifted: true });
  return h(
    "div.stack",
    h("p", "This is secret. Everybody but ", h("bdi", table.name(seat)), " should look away."),
    h("div.row", button([icon("eye"), "Show me"], lift)),
  );
}
