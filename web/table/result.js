import { sitDownAtNew } from "../client/memory.js";
import { gameOf } from "../games/registry.js";
import { openAudit } from "../replay/audit.js";
import { button, primary } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { badge, icon } from "../ui/icons.js";
import { complain } from "../ui/overlays.js";
import { listed, spoken } from "../ui/words.js";
import { person } from "./people.js";
import { summary } from "./summary.js";

const RECENT_RECORDS = 50;
const REMATCH_POLL_MILLISECONDS = 5000;

/** @param {Table} table */
export function result(table) {
  const { status, winners, seq, you } = table.view;
  if (status !== "closing" && status !== "finished") return null;
  const events = table.log
    .ending(seq, RECENT_RECORDS)
    .flatMap((record) => (record.undone ? [] : record.events));
  const reason = events.findLast(
    (event) => event.type === "game_ended" || event.type === "game_scored",
  )?.reason;
  const abandonment = events.find((event) => event.type === "game_finished" && event.abandoned);
  const rematch = () =>
    table.client.rematch(table.live.version).then((game) => sitDownAtNew(game, you[0]), complain);
  return h(
    "article.question.result.paper",
    h("div.winners", icon("crown"), winners.map(badge)),
    h("h2", headline(table)),
    h("p.soft", abandonment?.text ?? (reason && `${spoken(reason)}.`)),
    standings(table),
    status === "finished" &&
      h(
        "div.row",
        you.length > 0 && primary(isRematchOpen(table) ? "Join the rematch" : "Play again", rematch),
        button([icon("shield"), "Audit this game"], () => openAudit(table)),
      ),
    status === "finished" && summary(table),
  );
}

/** The others play on, but for this screen it is over. @param {Table} table */
export function knockedOut(table) {
  const { you, seats, status } = table.view;
  const isOut = (/** @type {number} */ seat) => gameOf(table).isOut?.(table, seat);
  if (table.past || status !== "playing" || !you.length || !you.every(isOut)) return null;
  const left = seats.filter(({ seat }) => !isOut(seat));
  return h(
    "article.question.result.paper",
    h("h2", "You are out"),
    h("p", `${listed(left.map(({ label }) => label))} play on. You can watch, or look back in Replay.`),
    h("div.row", h("a.button.primary", { href: "#/" }, "Start another game")),
  );
}

/** @param {Table} table */
function standings(table) {
  const { standings = [], seats } = table.view;
  const { measure } = gameOf(table);
  const rows = standings.map(({ seat, place, worth }) =>
    h("li", h("b", place), person(table, seat), measure && h("b", measure.format(worth, table.rules))),
  );
  return seats.length > 1 && rows.length > 0 && h("ol.lines.standings", { "aria-label": "Standings" }, rows);
}

/** @param {Table} table */
function headline(table) {
  const { winners, seats } = table.view;
  if (!winners.length) return "Nobody wins";
  if (winners.length === 1) return `${table.name(winners[0])} wins!`;
  return winners.length === seats.length
    ? "Everybody wins!"
    : `${listed(winners.map((seat) => table.name(seat)))} win!`;
}

/** The stream ends with the game, so this has to be asked for. @param {Table} table */
function isRematchOpen(table) {
  const state = table.draft("rematch", () => ({ isOpen: false, timer: 0 }));
  async function ask() {
    state.isOpen = !document.hidden && Boolean((await table.client.findRematch().catch(() => null))?.id);
    state.timer = 0;
    redraw();
  }
  const hasCompany = table.live.seats.some(({ seat, bot }) => !bot && !table.holds(seat));
  if (hasCompany && !state.isOpen) state.timer ||= setTimeout(ask, REMATCH_POLL_MILLISECONDS);
  return state.isOpen;
}
