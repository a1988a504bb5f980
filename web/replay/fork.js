// Playing on from a position of a finished game.

import { recall, sitDownAtNew } from "../client/memory.js";
import { SITTERS, seatRequest } from "../start/plan.js";
import { person } from "../table/people.js";
import { quiet, select, submit } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, complain, openDialog } from "../ui/overlays.js";

/** @param {Table} table */
export function openFork(table) {
  const { seq: at, seats } = table.view;
  const sitters = seats.map(({ bot }) => /** @type {(typeof SITTERS)[number][0]} */ (bot ?? "here"));
  function fork() {
    const requests = seats.map(({ name, label }, seat) => seatRequest(sitters[seat], name ?? label));
    return table.client
      .fork({ at, seats: requests }, recall("api key") ?? undefined)
      .then(sitDownAtNew, complain);
  }
  /** @param {Api["SeatView"]} seat */
  const row = ({ seat, label }) =>
    h(
      "li",
      person(table, seat),
      select(SITTERS, sitters[seat], (who) => sitters.splice(seat, 1, who), {
        "aria-label": `Who plays for ${label}`,
      }),
    );
  openDialog(`Play on from record ${at}`, () =>
    h(
      "form.stack",
      { onsubmit: fork },
      h("p", "A new game starts from this position, with fresh dice."),
      h("ul.lines", seats.map(row)),
      h("div.row", submit("Start the game"), quiet("Cancel", closeDialog)),
    ),
  );
}
