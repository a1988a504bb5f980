// Muting another's chat, which only this browser knows of, and erasing your own words for everybody.

import { recall, remember } from "../client/memory.js";
import { primary, quiet } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { closeDialog, complain, notify, openDialog } from "../ui/overlays.js";

const ERASED = "[erased]";

/** @param {Table} table @param {number} seat */
const muteKey = (table, seat) => `muted:${table.live.id}:${seat}`;

/** @param {Table} table @param {number} seat */
const isMuted = (table, seat) => Boolean(recall(muteKey(table, seat)));

/** @param {Table} table @param {Api["Event"]} event */
export const isMutedMessage = (table, event) => event.type === "said" && isMuted(table, event.seat);

/** @param {Table} table */
export const canErase = (table) => table.live.version > 1 && table.live.you.length > 0;

/** @param {Table} table @param {number} seq @param {{seat: number, message: string}} said */
export function messageControl(table, seq, { seat, message }) {
  if (!table.holds(seat)) {
    const mute = () => remember(muteKey(table, seat), "yes");
    return quiet("Mute", mute, { "aria-label": `Mute ${table.name(seat)}` });
  }
  const ask = () => askToErase(table, "Erase this message?", message, async () => [[seq, seat]]);
  return canErase(table) && message !== ERASED && quiet("Erase", ask);
}

/** @param {Table} table */
export const unmuteButtons = (table) =>
  table.live.seats.map(
    ({ seat }) =>
      isMuted(table, seat) && quiet(`Unmute ${table.name(seat)}`, () => remember(muteKey(table, seat), "")),
  );

/** @param {Table} table */
export function eraseMyWords(table) {
  const what = "Your name, your messages and all else that you have typed in this game.";
  askToErase(table, "Erase my words?", what, async () => {
    await table.log.reachBack(1);
    const worded = table.log.ending(table.live.seq, table.live.seq).filter((record) => record.digests);
    return table.live.you.flatMap((seat) => {
      const sitsDown = (/** @type {Api["Event"]} */ event) =>
        (event.type === "seat_taken" || event.type === "guest_seated") && event.seat === seat;
      const since = worded.map((record) => record.events.some(sitsDown)).lastIndexOf(true);
      const own = worded.slice(since).filter((record, index) => !index || typedBy(record, seat));
      return own.map(({ seq }) => /** @type {[number, number]} */ ([seq, seat]));
    });
  });
}

/** @param {LogRecord} record @param {number} seat */
const typedBy = (record, seat) =>
  record.seat === seat && Object.keys(record.digests ?? {}).some((place) => place.startsWith("/command/"));

/**
 * @param {Table} table @param {string} title @param {string} what
 * @param {() => Promise<[record: number, seat: number][]>} find
 */
function askToErase(table, title, what, find) {
  async function erase() {
    closeDialog();
    try {
      for (const [record, seat] of await find()) await table.client.erase(record, seat);
      await table.log.refresh();
      table.update(await table.client.view());
      notify("Erased. A fork or a rematch of this game has its own copy.");
    } catch (error) {
      complain(error);
    }
    redraw();
  }
  openDialog(title, () => [
    h("p", h("bdi", what)),
    h("p.soft", "This cannot be undone. The game still passes its audit, which says that words were erased."),
    primary("Erase for good", erase),
  ]);
}
