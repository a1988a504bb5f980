import { GameClient, getRuleset } from "../client/api.js";
import { Problem } from "../client/http.js";
import { forget, holdings, isOutdated } from "../client/memory.js";
import { gameOf } from "../games/registry.js";
import { button } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { closeDialog, complain } from "../ui/overlays.js";
import { noticeAbsence } from "./absence.js";
import { arbiterSignIn, arbiterToken, arriveByLink, signInAsArbiter } from "./arbiter.js";
import { callPlayer } from "./calling.js";
import { follow } from "./connection.js";
import { header, homeLink } from "./header.js";
import { journal } from "./journal.js";
import { arrivalPage } from "./moving.js";
import { questions } from "./questions.js";
import { Table } from "./table.js";
import { waitingRoom } from "./waiting.js";

/** @param {import("../client/addresses.js").Address} address @returns {Page} */
export function tablePage({ game, seat, invite, isArbiter, arbiterToken: given, moving }) {
  if (moving) return arrivalPage(game, moving);
  if (given) arriveByLink(game, given);
  if (isArbiter && !arbiterToken(game)) return arbiterSignIn(game);
  const holding = holdings().find((each) => each.game === game && each.seat === seat);
  const client = new GameClient(game, isArbiter ? arbiterToken(game) : holding?.token);
  const closing = new AbortController();
  /** @type {globalThis.Table | undefined} */
  let table;
  /** @type {Error | undefined} */
  let failure;

  async function open() {
    const view = await client.view();
    const { rules, usualRules } = await rulesOf(client, view);
    table = Object.assign(new Table(client, view, usualRules, holding), { rules });
    await follow(table, closing.signal);
  }

  open().catch((error) => {
    if (closing.signal.aborted) return;
    if (holding && isOutdated(holding)) return location.reload();
    closeDialog();
    if (isArbiter && error instanceof Problem && error.status === 401) {
      signInAsArbiter(game, "");
      complain("That is not this table’s token.");
    }
    failure = error;
    redraw();
  });
  const countdown = setInterval(() => {
    if (table) noticeAbsence(table);
    if (table?.live.seconds_left || table?.live.prompts.some((each) => each.deadline)) redraw();
  }, 1000);

  return {
    title: () => (table ? `${table.isAsked ? "Your move · " : ""}${table.rules.name}` : "Houserules"),
    draw() {
      callPlayer(failure ? undefined : table);
      if (failure) return failurePage(failure, holding);
      return table
        ? drawTable(table, invite)
        : h("main.lone", h("p", { role: "status" }, "Setting the table…"));
    },
    close() {
      if (table) table.isClosed = true;
      callPlayer(undefined);
      closing.abort();
      clearInterval(countdown);
    },
  };
}

/**
 * The ruleset is the same for every game, so the browser keeps it. Few games need materials of their own.
 * @param {GameClient} client @param {View} view
 */
async function rulesOf(client, view) {
  const usual = await getRuleset(view.ruleset, view.version);
  /** @param {string} name */
  const isChosen = (name) =>
    JSON.stringify(Reflect.get(view.options, name)) !== JSON.stringify(Reflect.get(usual.options, name));
  const rules = isChosen("board") || isChosen("house_rules") ? await client.materials() : usual;
  return { rules, usualRules: isChosen("board") ? usual : rules };
}

/** @param {globalThis.Table} table @param {string} [invite] */
function drawTable(table, invite) {
  table.picker = null;
  const isWaiting = table.view.status === "waiting" && !table.past;
  return h(
    "div.table-page",
    { key: table.live.id, "data-game": table.live.id },
    header(table),
    h(
      "main.table",
      { class: { [table.live.ruleset]: !isWaiting, waiting: isWaiting }, "aria-busy": table.isBusy },
      isWaiting
        ? waitingRoom(table, questions(table), invite)
        : gameOf(table).layout(table, questions(table, invite)),
      journal(table),
    ),
  );
}

/** @param {Error} error @param {import("../client/memory.js").Holding} [holding] */
function failurePage(error, holding) {
  const isFinal = error instanceof Problem && !error.isPassing;
  const isSeatGone = isFinal && error.status === 401;
  const giveUp = () => {
    if (holding) forget(holding);
    location.assign("#/");
  };
  return h(
    "main.lone",
    homeLink(),
    h(
      "section.paper.card.stack",
      h("h1", isSeatGone ? "This seat is no longer yours" : "This table cannot be opened"),
      h("p", isSeatGone ? "It has been moved to another device, or given out again." : error.message),
      h(
        "div.row",
        h("a.button.primary", { href: "#/" }, "Back to the start"),
        isFinal
          ? holding && button("Forget this game", giveUp)
          : button("Try again", () => location.reload()),
      ),
    ),
  );
}
