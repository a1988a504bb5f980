// Seats that are away: what the others can do about one, and the way back for its owner.

import { fullLink } from "../client/addresses.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/overlays.js";
import { choiceButton } from "./choices.js";
import { linkBox } from "./people.js";

/** @param {Table} table @param {number} seat */
export function replacements(table, seat) {
  return table.actions.flatMap((action) => {
    const { command } = action;
    if (command.type !== "replace_seat" || command.seat !== seat) return [];
    // The server counts seats from 0, and this page from 1.
    const forEmpty = `${command.with === "bot" ? "Seat a bot in" : "Start without"} seat ${seat + 1}`;
    return [choiceButton(table, action, { label: table.live.seats[seat].name ? action.label : forEmpty })];
  });
}

/**
 * Once a bot plays for a seat it holds nothing up, and the rest can wait in the menu.
 * So can the arbiter, who may replace anybody, away or not.
 * @param {Table} table
 */
export function awaySeats(table) {
  if (table.past || !table.live.you.length || table.live.status === "finished") return null;
  return table.live.seats.map(({ seat, bot, stand_in, vacant }) => {
    if (table.holds(seat)) return stand_in && takingBack(table, seat);
    if (vacant) return vacancy(table, seat);
    const ways = bot ? [] : replacements(table, seat);
    return ways.length > 0 && card(seat, `${table.name(seat)} seems to be away.`, h("div.row", ways));
  });
}

/** A seat can be away with nothing having happened, so no new view comes to say so. @param {Table} table */
export function noticeAbsence(table) {
  const { seats, now, you } = table.live;
  const hasJustGone = seats.some(
    ({ replaceable_at }) => replaceable_at && replaceable_at > now && !table.secondsUntil(replaceable_at),
  );
  if (!hasJustGone || !you.length || !table.isConnected) return;
  table.client.view().then(
    (view) => table.update(view),
    () => {}, // It is tried again in a second.
  );
}

/** @param {Table} table @param {number} seat */
function takingBack(table, seat) {
  const way = table.actions.find(
    ({ command }) => command.type === "hand_to_bot" && (command.as ?? seat) === seat,
  );
  return (
    way && card(seat, `A bot is playing for ${table.name(seat)}.`, h("div.row", choiceButton(table, way)))
  );
}

/** @param {Table} table @param {number} seat */
function vacancy(table, seat) {
  const draft = table.draft(`vacancy ${seat} ${table.name(seat)}`, () => ({ invite: "" }));
  const ask = () =>
    table.client.invite(seat).then(({ invite }) => Object.assign(draft, { invite }), complain);
  return card(
    seat,
    `The seat of ${table.name(seat)} is open to a guest.`,
    draft.invite && linkBox("Invite link", fullLink({ game: table.live.id, invite: draft.invite })),
    h("div.row", button(draft.invite ? "New link" : "Get an invite link", ask), replacements(table, seat)),
  );
}

/** @param {number} seat @param {string} heading @param {Child[]} body */
const card = (seat, heading, ...body) =>
  h("article.question.paper", { key: `away ${seat}` }, h("h2", heading), body);
