// What a player may do unasked, where the game's own controls do not offer it.

import { fullLink } from "../client/addresses.js";
import { forget } from "../client/memory.js";
import { gameOf } from "../games/registry.js";
import { button, primary, quiet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, openDialog } from "../ui/overlays.js";
import { callingChoices } from "./calling.js";
import { newLinks } from "./hosting.js";
import { signingNote } from "./keys.js";
import { openMoving } from "./moving.js";
import { linkBox, person } from "./people.js";
import { standingAnswers } from "./standing.js";
import { canErase, eraseMyWords } from "./words.js";

const OFFERED_ELSEWHERE = ["chat", "undo", "dispute", "vote", "resume", "judge"];

/** @param {Table} table */
export function openMenu(table) {
  openDialog("This table", () => {
    const elsewhere = [...OFFERED_ELSEWHERE, ...gameOf(table).ownActions];
    const actions = table.live.actions.filter(
      ({ command }) => !elsewhere.includes(command.type) && !("kind" in command && command.kind),
    );
    const { you } = table.live;
    const { holding } = table;
    /** @param {number | undefined} seat */
    const buttons = (seat) =>
      h(
        "div.row",
        actions
          .filter(({ command }) => (command.as ?? undefined) === seat)
          .map((each) => actionButton(table, each)),
      );
    return [
      buttons(undefined),
      you.map((seat) => [
        you.length > 1 && [h("h3", person(table, seat)), buttons(seat)],
        standingAnswers(table, seat),
      ]),
      canErase(table) &&
        h(
          "div.row",
          button("Erase my words", () => eraseMyWords(table)),
        ),
      you.length > 0 && callingChoices(),
      holding &&
        you.length > 0 &&
        table.live.status !== "finished" &&
        h(
          "div.row",
          button("Move to another device", () => openMoving(table, holding)),
        ),
      newLinks(table),
      linkBox("Anyone with this link can watch", fullLink({ game: table.live.id })),
      table.live.options.arbiter &&
        linkBox(
          "The arbiter signs in here, with their token",
          fullLink({ game: table.live.id, isArbiter: true }),
        ),
      signingNote(table),
      h("p.soft", table.rules.summary, " ", h("a", { href: "docs" }, "Read the API reference.")),
    ];
  });
}

/** @param {Table} table @param {Choice} action */
function actionButton(table, action) {
  const { label, command } = action;
  if (command.type === "resign") return button(label, () => confirmResigning(table, action));
  const isFinal = command.type === "end_game" || (command.type === "replace_seat" && !table.live.you.length);
  return button(label, () => (isFinal ? confirmRuling(table, action) : act(table, command)));
}

/** @param {Table} table @param {Command} command */
async function act(table, command) {
  const isLastSeat = table.live.you.length === 1;
  if (!(await table.send(command))) return;
  closeDialog();
  if (command.type === "leave" && table.holding && isLastSeat) {
    table.isClosed = true;
    forget(table.holding);
    location.assign("#/");
  }
}

/** @param {Table} table @param {Choice} choice */
export function confirmResigning(table, { label, command }) {
  openDialog(`${label}?`, () => [
    h("p", "You will be out of the game, and everything that you own will go."),
    h(
      "div.row",
      primary(label, () => act(table, command)),
      quiet("Play on", closeDialog),
    ),
  ]);
}

/** @param {Table} table @param {Choice} choice */
function confirmRuling(table, { label, command }) {
  openDialog(`${label}?`, () => [
    h("p", "It takes effect at once, with no vote, and the audit will flag it."),
    h(
      "div.row",
      primary("Rule it", () => act(table, command)),
      quiet("Leave it", closeDialog),
    ),
  ]);
}
