import { createGame } from "../client/api.js";
import { Problem } from "../client/http.js";
import { recall, remember, sitDownAtNew } from "../client/memory.js";
import { keepForTheArbiter } from "../table/arbiter.js";
import {
  checkbox,
  iconButton,
  labelled,
  numberInput,
  quiet,
  reason,
  segmented,
  select,
  submit,
  textInput,
} from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { badge, icon } from "../ui/icons.js";
import { auctionChoices } from "./auctions.js";
import { boardChoices } from "./board.js";
import { houseRuleChoices, shortGame } from "./house-rules.js";
import { SITTERS } from "./plan.js";
import { powerChoices } from "./powers.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** @type {[Plan["clocks"], string][]} */
const CLOCKS = [
  ["none", "None"],
  ["quick", "Quick"],
  ["standard", "Standard"],
  ["post", "By post"],
];

/** @type {[Plan["ties"], string][]} */
const TIES = [
  ["luck", "The unluckier player"],
  ["random", "Chance"],
  ["confer", "A vote"],
];

/** @type {[number, string][]} */
const BOT_PACES = [
  [1400, "Slowly"],
  [600, "Steadily"],
  [150, "Quickly"],
];

const host = { needsKey: false, isOpening: false };

/** @param {Plan} plan */
export function setupForm(plan) {
  const { rules } = plan;
  const key = textInput(recall("api key") ?? "", (text) => remember("api key", text), { type: "password" });
  return h(
    "form.setup.paper.card.stack",
    { onsubmit: () => open(plan), "aria-labelledby": "setup-title" },
    h("h2", { id: "setup-title" }, `Set up ${rules.name}`),
    seats(plan),
    rules.max_seats > 1 &&
      "clocks" in rules.options &&
      segmented("Clocks", CLOCKS, plan.clocks, (clocks) => Object.assign(plan, { clocks })),
    rules.id === "powers-monopoly" && powerChoices(plan, rules.powers),
    "editions" in rules && boardChoices(plan.board, rules.editions),
    "editions" in rules && [houseRuleChoices(plan), shortGame(plan)],
    timeLimit(plan),
    moreSettings(plan),
    host.needsKey && labelled("This server’s API key", key),
    reason(plan.refusal),
    submit("Start the game", { disabled: host.isOpening, class: { large: true } }),
  );
}

/** @param {Plan} plan */
async function open(plan) {
  host.isOpening = true;
  plan.refusal = "";
  try {
    const game = await createGame(plan.request(), recall("api key") ?? undefined);
    if (plan.seats[0].who === "here") remember("name", plan.seats[0].name.trim());
    keepForTheArbiter(game);
    sitDownAtNew(game);
  } catch (error) {
    const needsKey = error instanceof Problem && error.code === "api_key_required";
    host.needsKey ||= needsKey;
    plan.refusal = needsKey
      ? "This server opens games only for those who have one of its API keys."
      : /** @type {Error} */ (error).message.replace(/\bpool\b/gi, "shortlist");
  } finally {
    host.isOpening = false;
  }
}

/** @param {Plan} plan */
function seats(plan) {
  const { min_seats, max_seats } = plan.rules;
  const rows = plan.seats.map((seat, number) => {
    const label = `Seat ${number + 1}`;
    const rename = (/** @type {string} */ name) => Object.assign(seat, { name });
    return h(
      "li.seat-row",
      badge(number),
      seat.who === "invited"
        ? h("span.soft", "You will get a link to send")
        : textInput(seat.name, rename, {
            "aria-label": `${label}: name`,
            placeholder: plan.usualName(number),
            maxlength: 40,
          }),
      select(SITTERS, seat.who, (who) => Object.assign(seat, { who }), {
        "aria-label": `${label}: who plays`,
      }),
      min_seats < max_seats &&
        iconButton("close", `Remove ${label}`, () => plan.seats.splice(number, 1), {
          disabled: plan.seats.length <= min_seats,
        }),
    );
  });
  return h(
    "fieldset.stack",
    h("legend", "Seats"),
    h("ol.stack", rows),
    rows.length < max_seats &&
      quiet([icon("plus"), "Add a seat"], () => plan.addSeat(), { "data-repeats": true }),
  );
}

/** @param {Plan} plan */
function timeLimit(plan) {
  const minutes = numberInput(plan.minutes, (minutes) => Object.assign(plan, { minutes }), {
    min: 1,
    placeholder: "No limit",
  });
  return "max_minutes" in plan.rules.options && h("div.fields", labelled("Time limit in minutes", minutes));
}

/** @param {Plan} plan */
function moreSettings(plan) {
  /** @param {string} label @param {import("./plan.js").Clock} clock */
  const seconds = (label, clock, placeholder = plan.clocks === "none" ? "No limit" : "As the clocks") =>
    labelled(
      label,
      numberInput(plan.seconds[clock], (value) => Object.assign(plan.seconds, { [clock]: value }), {
        min: 1,
        placeholder,
      }),
    );
  const rounds = numberInput(plan.rounds, (rounds) => Object.assign(plan, { rounds }), {
    min: 1,
    placeholder: "No limit",
  });
  return h(
    "details",
    h("summary", "More settings"),
    h(
      "div.stack",
      h(
        "div.fields",
        seconds("Seconds for a turn", "turn_seconds"),
        seconds("For a question", "answer_seconds"),
        seconds("Between turns", "interval_seconds"),
        seconds("In each player’s time bank", "time_bank_seconds", "None"),
        seconds("Before a silent seat can be replaced", "absence_seconds", "Automatic"),
        labelled("Rounds", rounds),
      ),
      segmented("Bots move", BOT_PACES, plan.botMilliseconds, (botMilliseconds) =>
        Object.assign(plan, { botMilliseconds }),
      ),
      "editions" in plan.rules && auctionChoices(plan.bidding),
      plan.rules.id === "sorry-democrat" &&
        segmented("Ties go to", TIES, plan.ties, (ties) => Object.assign(plan, { ties })),
      plan.rules.id === "powers-monopoly" &&
        checkbox("Powers can be traded", plan.tradesPowers, (tradesPowers) =>
          Object.assign(plan, { tradesPowers }),
        ),
      plan.rules.max_seats > 1 &&
        checkbox("An arbiter, who does not play, decides disputes", plan.hasArbiter, (hasArbiter) =>
          Object.assign(plan, { hasArbiter }),
        ),
      checkbox("Public: anyone can find it, join and watch", plan.isPublic, (isPublic) =>
        Object.assign(plan, { isPublic }),
      ),
    ),
  );
}
