// Whatever the game is waiting for: this screen's questions, other people's, or nothing because it is over.

import { gameOf } from "../games/registry.js";
import { openDispute } from "../replay/rewind.js";
import { primary, quiet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon, seatStyle } from "../ui/icons.js";
import { duration, listed, spoken } from "../ui/words.js";
import { awaySeats } from "./absence.js";
import { arbitersLink, verdicts } from "./arbiter.js";
import { drawAttention } from "./attention.js";
import { choiceButton, promptChoices } from "./choices.js";
import { lostSecrets } from "./keys.js";
import { person } from "./people.js";
import { knockedOut, result } from "./result.js";
import { veiled } from "./secrets.js";
import { dontAskAgain, skipTheRoutine } from "./standing.js";
import { request } from "./votes.js";
import { backToYourSeat, isSpent, joinForm, SPENT_INVITE } from "./waiting.js";

/** One answer to these counts for all the seats that a screen holds. */
const COLLECTIVE = ["draw", "vote", "closing", "confer", "fed_up"];
const HURRY_SECONDS = 10;

/** @param {Table} table @param {string} [invite] */
export function questions(table, invite) {
  const { view, prompts } = table;
  const mine = prompts.filter(
    (prompt) =>
      !COLLECTIVE.includes(prompt.kind) || prompt === prompts.find((each) => each.kind === prompt.kind),
  );
  const theirs = view.prompts.filter(
    (prompt) => !prompts.includes(prompt) && !mine.some((own) => isSame(own, prompt)),
  );
  return h(
    "section.questions",
    { "aria-label": "Questions" },
    invite && wayIn(table, invite),
    backToYourSeat(table),
    lostSecrets(table),
    result(table),
    knockedOut(table),
    standstill(table),
    mine.map((prompt) => question(table, prompt)),
    verdicts(table),
    waitingFor(table, theirs),
    view.status !== "waiting" && awaySeats(table),
    skipTheRoutine(table),
    arbitersLink(table),
  );
}

/** @param {Table} table @param {string} invite */
function wayIn(table, invite) {
  const vacant = table.live.status !== "finished" && table.live.seats.some((seat) => seat.vacant);
  if (!vacant) return h("p.waiting-for", "Every seat is taken, so you are watching.");
  if (isSpent(table, invite)) return h("p.waiting-for", SPENT_INVITE);
  return h("article.question.paper", h("h2", "There is a seat for you"), joinForm(table, invite));
}

/** @param {Prompt} one @param {Prompt} other */
const isSame = (one, other) => one.kind === "draw" && other.kind === "draw";

/** @param {Table} table @param {Prompt} prompt */
function question(table, prompt) {
  const { seat, kind, power, text } = prompt;
  const isShared = seat === null || (COLLECTIVE.includes(kind) && table.live.you.length > 1);
  const game = gameOf(table);
  const answers = () => game.controls?.(table, prompt) ?? promptChoices(table, prompt);
  const isChanged = table.changes.concerns(prompt);
  return h(
    "article.question.paper",
    {
      class: { changed: isChanged },
      "aria-disabled": table.changes.isFresh || undefined,
      key: `${seat} ${kind} ${power} ${prompt.kind === "trade" && prompt.facts.offer}`,
      style: isShared ? {} : seatStyle(seat),
      "data-kind": kind,
      "data-prompt": prompt.id,
      drawn: drawAttention,
    },
    h(
      "header",
      isShared ? h("span.person", "Everyone here") : person(table, seat),
      power && h("span.tag", icon("zap"), spoken(power)),
      isChanged && h("span.tag.new", "Just changed"),
      countdown(table, prompt),
    ),
    kind === "vote" ? request(table, prompt) : h("h2", text),
    seat !== null && game.isSecret?.(prompt) ? veiled(table, prompt.id, seat, answers) : answers(),
    kind === "closing" && objection(table),
    dontAskAgain(table, prompt),
  );
}

/** @param {Table} table */
function objection(table) {
  const { label, command } = table.action("dispute") ?? {};
  return command?.type === "dispute" && quiet(label, () => openDispute(table, command.record));
}

/** @param {Table} table @param {Prompt} prompt */
function countdown(table, { deadline, seat }) {
  if (!deadline || table.past || (seat !== null && table.live.seats[seat].bot)) return null;
  const seconds = table.secondsUntil(deadline);
  return h(
    "span.countdown",
    { role: "timer", class: { hurry: seconds <= HURRY_SECONDS } },
    icon("clock"),
    duration(seconds),
  );
}

/** @param {Table} table @param {Prompt[]} prompts */
function waitingFor(table, prompts) {
  const [first] = prompts;
  if (!first) return null;
  const names = new Set(prompts.map(({ seat }) => (seat === null ? "the arbiter" : table.name(seat))));
  const isRoutine = ["roll", "end_turn", "draw", "closing"].includes(first.kind);
  const isAlone = !table.prompts.length;
  const withdraw = table.actions.find(({ command }) => command.type === "vote");
  return h(
    "div.waiting-for",
    h("p", h("strong", `Waiting for ${listed([...names])}`), countdown(table, first)),
    // In quotes, since its "you" is somebody else.
    isAlone && !isRoutine && (first.kind === "vote" ? request(table, first) : h("p", h("q", first.text))),
    withdraw && choiceButton(table, withdraw),
  );
}

/** @param {Table} table */
function standstill(table) {
  const { status, diverged, vote } = table.view;
  if (table.past || vote || (status !== "paused" && status !== "suspended")) return null;
  const way = table.action(diverged ? "undo" : "resume");
  return h(
    "article.question.paper",
    h(
      "h2",
      status === "paused"
        ? "The game is paused."
        : "Nobody has moved for a while, so the clocks have stopped.",
    ),
    diverged && h("p", diverged.text),
    way &&
      h(
        "div.row",
        primary(way.label, () => table.send(way.command)),
      ),
  );
}
