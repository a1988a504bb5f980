// Moving a seat to another device. The link holds the seat's token, and using it replaces that token.

import { fragment, fullLink } from "../client/addresses.js";
import { GameClient } from "../client/api.js";
import { Problem } from "../client/http.js";
import { keep } from "../client/memory.js";
import { button, primary, reason } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain, openDialog } from "../ui/overlays.js";
import { homeLink } from "./header.js";
import { linkBox } from "./people.js";

/** @param {Table} table @param {import("../client/memory.js").Holding} holding */
export function openMoving(table, holding) {
  async function cancel() {
    holding.token = (await table.client.replaceToken()).token;
    keep(holding);
    location.reload();
  }
  openDialog("Move to another device", () => [
    h("p", "Open this link there. It works once, and this browser then gives up the seat."),
    linkBox("Whoever has it can take your seat", fullLink({ game: holding.game, moving: holding.token })),
    h(
      "div.row",
      button("Cancel the link", () => cancel().catch(complain)),
    ),
  ]);
}

/**
 * It waits for a press, so that a chat program's preview of the link does not use it up.
 * @param {string} game @param {string} oldToken @returns {Page}
 */
export function arrivalPage(game, oldToken) {
  let refusal = "";
  async function arrive() {
    try {
      const { seats, token } = await new GameClient(game, oldToken).replaceToken();
      keep({ game, seat: seats[0], token, invites: {}, visited: Date.now() });
      location.replace(fragment({ game, seat: seats[0] }));
    } catch (error) {
      const isSpent = error instanceof Problem && error.status === 401;
      refusal = isSpent ? "This link has been used, or cancelled." : /** @type {Error} */ (error).message;
    }
  }
  return {
    title: () => "Houserules",
    draw: () =>
      h(
        "main.lone",
        homeLink(),
        h(
          "section.paper.card.stack",
          h("h1", "Move your seat here?"),
          h("p", "The device that holds it now will give it up."),
          reason(refusal),
          h("div.row", primary("Play on this device", arrive)),
        ),
      ),
  };
}
