// What the arbiter, or a creator who holds no seat, does for a player who has lost their seat.

import { fullLink } from "../client/addresses.js";
import { button, primary, quiet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, complain, openDialog } from "../ui/overlays.js";
import { linkBox } from "./people.js";

/** @param {Table} table */
export function newLinks(table) {
  const { you, seats, status, version } = table.live;
  if (you.length || !table.client.token || version < 2 || status === "finished") return null;
  const people = seats.filter(({ name, bot, stand_in }) => name && (!bot || stand_in));
  return h(
    "div.row",
    people.map(({ seat }) => button(`New link for ${table.name(seat)}`, () => openReissue(table, seat))),
  );
}

/** @param {Table} table @param {number} seat */
function openReissue(table, seat) {
  const name = table.name(seat);
  let link = "";
  const reissue = () =>
    table.client.reissue(seat).then(({ token }) => {
      link = fullLink({ game: table.live.id, moving: token });
    }, complain);
  openDialog(`A new link for ${name}`, () =>
    link
      ? linkBox(`Send this to ${name}, and nobody else`, link)
      : [
          h(
            "p",
            "Whoever has the seat now will lose it. Everyone will see this, and the audit will flag it.",
          ),
          h("div.row", primary("Retire the old one", reissue), quiet("Leave it", closeDialog)),
        ],
  );
}
