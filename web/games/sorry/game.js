import { steps } from "../../replay/finding.js";
import { person, whoPlays } from "../../table/people.js";
import { button, checkbox, primary, select } from "../../ui/controls.js";
import { h, redraw } from "../../ui/dom.js";
import { icon, seatStyle } from "../../ui/icons.js";
import { counted, number, range, spoken } from "../../ui/words.js";
import { board } from "./board.js";

/** That one command may draw. */
const MOST_CARDS = 100;

/** @type {[number, string][]} */
const PACES = [
  [2500, "Slow"],
  [1200, "Steady"],
  [300, "Fast"],
];

/** @type {Game<SorryTable>} */
export const sorry = {
  layout: (table, questions) => [
    h("section.stage", { "aria-label": "Board" }, h("div.sorry-frame", board(table), card(table))),
    h("div.side", { tabindex: 0 }, questions, scores(table), why(table)),
  ],
  controls: (table, prompt) => (prompt.kind === "draw" ? drawing(table, prompt) : undefined),
  ownActions: [],
  vocabulary: (table) => (field) =>
    field === "pawns"
      ? { values: [null, ...range(table.rules.home + 2, -1)], name: (at) => spoken(place(table, at)) }
      : undefined,
  correction,
  primer: () => [
    "There are no turns and no choices. Anyone draws a card, and the rules say who moves.",
    "A player’s score is how far their pawns have come. The lowest is in Need, and gets the good cards. The highest is in the Lead, and gets the bad ones.",
    "Everybody wins when all sixteen pawns are Home. Nobody wins if all four players say, in the Menu, that they are fed up.",
  ],
  particulars: (table, { players }) =>
    players.map(({ pawns }, seat) => [`${table.name(seat)}’s pawns`, places(table, pawns)]),
  measure: {
    title: "Success Score",
    of: (view) => view.state.players.map(({ score }) => score),
    format: number,
  },
};

/** @param {SorryTable} table @param {unknown} progress */
const place = ({ rules }, progress) =>
  progress === null ? "Start" : progress === rules.home ? "Home" : String(progress);

/** @param {SorryTable} table @param {unknown[]} pawns */
const places = (table, pawns) => pawns.map((at) => place(table, at)).join(" · ");

/** Each seat's pawns as they stand, to be changed. @param {SorryTable} table @returns {Schema} */
function correction({ live, rules }) {
  const pawns = {
    type: "array",
    minItems: 4,
    maxItems: 4,
    items: { enum: [null, ...range(rules.home + 2, -1)] },
  };
  const players = {
    type: "array",
    title: "Where the pawns should be",
    rowNames: live.seats.map(({ label }) => label),
    minItems: live.seats.length,
    maxItems: live.seats.length,
    items: {
      type: "object",
      properties: {
        pawns: { ...pawns, title: "{row}’s pawns", rowNames: range(4, 1).map((each) => `Pawn ${each}`) },
      },
    },
    default: live.state.players.map((player) => ({ pawns: player.pawns })),
  };
  return { type: "object", properties: { players }, required: ["players"] };
}

/** @param {SorryTable} table */
function card({ view: { state }, rules }) {
  const face = rules.cards.find(({ id }) => id === state.last?.card);
  return h(
    "div.sorry-centre",
    h(
      "div.sorry-card",
      { key: state.cards_drawn, class: { back: !face, long: face?.id === "sorry" || !face } },
      h("strong", !face || face.id === "sorry" ? "Sorry!" : face.id),
      h("p", face?.text ?? "Democrat Edition"),
    ),
    h("p", `Round ${state.round} · ${counted(state.cards_left, "card")} left`),
  );
}

/** @param {SorryTable} table */
function scores(table) {
  const { players, need, lead } = table.view.state;
  const rows = players.map(({ score, pawns, fed_up }, seat) =>
    h(
      "li.score",
      { style: seatStyle(seat) },
      h(
        "header",
        person(table, seat),
        table.live.you.length < players.length && whoPlays(table, seat),
        seat === need && h("span.tag.need", icon("heart"), "Need"),
        lead.includes(seat) && h("span.tag.lead", icon("crown"), "Lead"),
        fed_up && h("span.tag", "Fed up"),
        h("strong.figure", score),
      ),
      h("div.meter", h("i", { style: { width: `${(100 * score) / (pawns.length * table.rules.home)}%` } })),
      h("p.soft", `Pawns: ${places(table, pawns)}`),
    ),
  );
  return h("section.panel.scores", { "aria-label": "Scores" }, h("ul", rows));
}

/** @param {SorryTable} table */
function why(table) {
  const { state } = table.view;
  return h(
    "section.panel.why.stack",
    h("h2", state.last ? "Why this move" : "How it works"),
    state.last
      ? steps(table, state.last.explanation)
      : h(
          "p.soft",
          "Nobody chooses. The player in Need goes forward, the Lead goes back, and everyone wins together.",
        ),
  );
}

/** @param {SorryTable} table @param {Prompt} prompt */
function drawing(table, prompt) {
  const auto = table.draft("auto-play", () => ({
    isOn: false,
    isFinishing: false,
    pace: PACES[1][0],
    timer: 0,
  }));
  /** @param {number} count */
  const draw = (count) => table.send({ type: "draw", count, prompt: prompt.id });

  /** @param {boolean} isOn */
  const setAuto = (isOn, isFinishing = false) => Object.assign(auto, { isOn, isFinishing });

  async function drawUnasked() {
    const open = table.prompts.find(({ kind }) => kind === "draw");
    const count = auto.isFinishing ? MOST_CARDS : 1;
    if (auto.isOn && open && !table.isClosed && !table.isBusy) {
      if (!(await table.send({ type: "draw", count, prompt: open.id }))) setAuto(false);
    }
    auto.timer = 0;
    redraw();
  }
  const keepDrawing = () => {
    if (auto.isOn) auto.timer ||= setTimeout(drawUnasked, auto.isFinishing ? PACES[2][0] : auto.pace);
  };
  return [
    h(
      "div.row",
      primary("Draw a card", () => draw(1), { "data-repeats": true }),
      button("Draw ten", () => draw(10), { "data-repeats": true }),
      auto.isFinishing
        ? button("Stop", () => setAuto(false))
        : button("Finish fast", () => setAuto(true, true)),
    ),
    h(
      "div.row",
      { drawn: keepDrawing },
      checkbox("Auto-play", auto.isOn, setAuto),
      select(PACES, auto.pace, (pace) => Object.assign(auto, { pace }), { "aria-label": "Pace" }),
    ),
  ];
}
