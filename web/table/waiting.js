// Before the game starts: who has sat down, links for those who have not, and the way in for a guest.

import { fragment, fullLink } from "../client/addresses.js";
import { holdings, keep, recall, remember, sitDown } from "../client/memory.js";
import { button, labelled, reason, submit, textInput, unseen } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { badge } from "../ui/icons.js";
import { complain } from "../ui/overlays.js";
import { counted, listed } from "../ui/words.js";
import { replacements } from "./absence.js";
import { arbitersLink } from "./arbiter.js";
import { lostSecrets, signingNote } from "./keys.js";
import { linkBox, person, whoPlays } from "./people.js";

export const SPENT_INVITE =
  "This invite has been used, or replaced. Ask somebody at the table for a new link.";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** @param {Table} table @param {Child} votes @param {string} [invite] */
export function waitingRoom(table, votes, invite) {
  const { seats, you, options, prompts } = table.live;
  const empty = seats.filter((seat) => !seat.name).length;
  const isTooLate = !you.length && invite && isSpent(table, invite);
  const revealing = prompts.flatMap(({ kind, seat }) => (kind === "reveal" ? table.name(seat) : []));
  const awaited = empty ? counted(empty, "more player") : `${listed(revealing)} to unseal the dice`;
  const mayJoin = empty > 0 && !you.length && !isTooLate && (invite || options.visibility === "public");
  return h(
    "section.stage.waiting-room.paper.card.stack",
    h("h2", mayJoin ? "There is a seat for you" : `Waiting for ${awaited}`),
    h("p.soft", table.rules.summary, " The game starts when every seat is taken."),
    isTooLate && reason(SPENT_INVITE),
    mayJoin && joinForm(table, invite),
    backToYourSeat(table),
    h(
      "ul.lines",
      seats.map(({ seat, name }) =>
        h("li", name ? [person(table, seat), whoPlays(table, seat)] : [badge(seat), emptySeat(table, seat)]),
      ),
    ),
    seats.map(({ seat }) => replacements(table, seat)).map((ways) => ways.length > 0 && h("div.row", ways)),
    table.live.vote ? votes : [lostSecrets(table), arbitersLink(table)],
    signingNote(table),
    table.holding &&
      LOOPBACK.test(location.hostname) &&
      h(
        "p.soft",
        "A link to this address opens only on this computer. For friends on your network, start the server with ",
        h("code", "--host 0.0.0.0"),
        " and open the table at this computer’s address there.",
      ),
  );
}

/** The server is asked again whenever the seats change. @param {Table} table @param {string} invite */
export function isSpent(table, invite) {
  const seating = table.live.seats.map(({ name, vacant }) => Boolean(name && !vacant));
  return table.draft(`invite ${invite} ${seating}`, () => {
    const check = { isSpent: false };
    table.client.checkInvite(invite).then(({ seat }) => {
      check.isSpent = seat === null;
      redraw();
    }, complain);
    return check;
  }).isSpent;
}

/** For someone who has come by a link that is not their seat's own. @param {Table} table */
export function backToYourSeat(table) {
  const held = table.holding
    ? []
    : table.draft("held", () => holdings().filter(({ game }) => game === table.live.id));
  return held.map(({ game, seat }) =>
    h("a.button", { href: fragment({ game, seat }) }, "Return to your seat as ", h("bdi", table.name(seat))),
  );
}

/** @param {Table} table @param {string} [invite] */
export function joinForm(table, invite) {
  const guest = table.draft("guest", () => ({ name: recall("name") ?? "", isJoining: false }));
  async function join() {
    // The server allows it, but the story would read "Ann pays Ann".
    if (table.live.seats.some(({ name }) => name?.toLowerCase() === guest.name.trim().toLowerCase())) {
      return complain("Somebody at this table has that name. Choose another, so that you can be told apart.");
    }
    guest.isJoining = true;
    try {
      const { seat, token } = await table.client.join(guest.name.trim(), table.live.version, invite);
      remember("name", guest.name.trim());
      sitDown(table.live.id, seat, token);
    } catch (error) {
      guest.isJoining = false;
      complain(error);
    }
  }
  const name = textInput(guest.name, (name) => Object.assign(guest, { name }), {
    required: true,
    maxlength: 40,
    drawn: (input, isNew) => isNew && /** @type {HTMLElement} */ (input).focus(),
  });
  return h(
    "form.link-box",
    { onsubmit: join },
    labelled("Your name", name),
    submit("Take a seat", { disabled: guest.isJoining }),
  );
}

/** @param {Table} table @param {number} seat */
function emptySeat(table, seat) {
  const { holding, live } = table;
  if (!holding) return h("span.soft", "Empty seat");
  const label = ["Invite link", unseen(` for seat ${seat + 1}`)];
  if (live.options.visibility === "public") return linkBox(label, fullLink({ game: live.id }));

  const kept = holding.invites[seat];
  const invite = kept && !isSpent(table, kept) && kept;
  const renew = async () => {
    holding.invites[seat] = (await table.client.invite(seat)).invite;
    keep(holding);
  };
  return [
    invite ? linkBox(label, fullLink({ game: live.id, invite })) : h("span.soft", "Empty seat"),
    button(invite ? "New link" : "Get a link", () => renew().catch(complain), {
      class: { quiet: true },
      title: "It works once, and replaces any earlier link",
    }),
  ];
}
