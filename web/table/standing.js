// Standing answers: "Don't ask me again", and taking that back.

import { recall, remember } from "../client/memory.js";
import { button, iconButton, quiet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { closeDialog, notify, openDialog } from "../ui/overlays.js";
import { spoken } from "../ui/words.js";

/**
 * The view offers ready-made standing answers to whoever is being asked.
 * @param {Table} table @param {Prompt} prompt
 */
export function dontAskAgain(table, prompt) {
  const offered = table.actions.filter(
    ({ command }) =>
      command.type === "standing_answer" &&
      command.kind === prompt.kind &&
      (command.as ?? prompt.seat) === prompt.seat &&
      (command.power ?? prompt.power) === prompt.power &&
      (command.seat ?? prompt.about) === prompt.about,
  );
  if (!offered.length) return null;

  /** @param {Command} command */
  async function set(command) {
    if (!(await table.send(command))) return;
    closeDialog();
    notify("You will not be asked again. The menu can take that back.");
  }
  const content = () => [
    h("p", "From now on, the table answers for you. The others are not told."),
    h(
      "div.stack",
      offered.map(({ label, command }) => button(label, () => set(command))),
    ),
  ];
  return quiet("Don’t ask me again", () => openDialog("Don’t ask me again", content));
}

/** Offered once at a table with powers, where most questions have an obvious answer. @param {Table} table */
export function skipTheRoutine(table) {
  const offer = table.actions.find(({ command }) => "preset" in command && command.preset === "recommended");
  const key = `routine offered:${table.live.id}`;
  const hasChosen = table.live.seats.some((seat) => seat.standing_answers?.length);
  if (!offer || table.live.ruleset !== "powers-monopoly" || table.live.status !== "playing") return null;
  if (hasChosen || recall(key)) return null;
  const decide = () => remember(key, "yes");
  const accept = async () => {
    if (!(await table.send(offer.command))) return;
    decide();
    const proviso = table.live.version > 1 ? ", unless a purchase or a bankruptcy hangs on one" : "";
    notify(`Routine questions are now answered for you${proviso}. The menu can take each back.`);
  };
  return h("div.waiting-for.routine", button(offer.label, accept), quiet("Ask me everything", decide));
}

/** @param {Table} table @param {number} seat */
export function standingAnswers(table, seat) {
  const { seats, state } = table.live;
  /** The recommended answers speak of many powers that nobody here holds. @param {string} power */
  const isInPlay = (power) =>
    /** @type {Partial<Api["MonopolyView"]>} */ (state).powers?.some(({ id }) => id === power);
  const answers = (seats[seat].standing_answers ?? []).filter(({ power }) => !power || isInPlay(power));
  const items = answers.map((each) => {
    const text = describe(table, each);
    const forget = () => table.send({ type: "standing_answer", ...each, answer: null, as: seat });
    return h("li", h("span", text), iconButton("close", `Forget: ${text}`, forget));
  });
  return items.length > 0 && h("section", h("h3", "Answered for you"), h("ul.lines", items));
}

/** @param {Table} table @param {Omit<Api["StandingAnswerCommand"], "type">} standing */
function describe(table, { kind, answer, power, seat, topic, choice }) {
  const about = [
    power && spoken(power),
    typeof seat === "number" && table.name(seat),
    topic && spoken(topic.split(":")[0]).toLowerCase(),
  ].filter(Boolean);
  const wording = choice
    ? `Always answer “${spoken(choice)}”`
    : (table.rules.standing_wordings[`${kind} ${answer}`] ??
      (answer === "default" ? "Always give the usual answer" : `${spoken(String(kind))}: ${answer}`));
  return about.length ? `${wording} (${about.join(", ")})` : wording;
}
