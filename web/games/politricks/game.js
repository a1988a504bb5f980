import { choiceButton } from "../../table/choices.js";
import { iconButton, primary } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { dollars, number, range, spoken } from "../../ui/words.js";
import { aim, metres, passes } from "./arc.js";
import { PICKUPS } from "./paint.js";
import { headline } from "./press.js";
import { Scene } from "./scene.js";

/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowDown: -5, ArrowUp: 5 };

/** @type {Game<PolitricksTable>} */
export const politricks = {
  layout: (table, questions) =>
    h(
      "section.stage.stack",
      { "aria-label": "Course", tabindex: -1, onkeydown: (event) => steer(table, event) },
      dashboard(table),
      sideView(table),
      headline(table.view.state),
      questions,
      table.view.state.phase === "run" && legend(table),
    ),
  controls: (table, prompt) => {
    if (prompt.kind === "bounce") return leaning(table);
    return prompt.kind === "shop" ? shop(table, prompt) : undefined;
  },
  ownActions: [],
  vocabulary: () => () => undefined,
  primer: () => [
    "Choose a lean, and bounce. The more you lean, the flatter and faster you fly; past the safe lean you fall, and the run is over.",
    "Distance, speed and money score points, which pay off the debt. Each landing costs energy, so aim for the boosts.",
    "Between runs, spend your funds on upgrades. You win when the debt is paid.",
  ],
  particulars: (_, { debt, funds, run }) => [
    ["National debt", dollars(debt)],
    ["Funds", dollars(funds)],
    ["Distance", metres(run.position)],
    ["Energy", metres(run.energy)],
  ],
  measure: { title: "Score", of: (view) => [view.state.score], format: number },
};

/** @param {PolitricksTable} table */
const stick = (table) => table.draft("stick", () => ({ lean: 25 }));

/** @param {PolitricksTable} table */
const bouncePrompt = (table) => table.prompts.find(({ kind }) => kind === "bounce");

/** @param {PolitricksTable} table @param {number} lean */
function setLean(table, lean) {
  stick(table).lean = Math.min(Math.max(lean, 0), table.rules.most_lean);
}

/** @param {PolitricksTable} table */
const bounce = (table) =>
  table.send({ type: "bounce", lean: stick(table).lean, prompt: bouncePrompt(table)?.id });

/** @param {PolitricksTable} table @param {KeyboardEvent} event */
function steer(table, event) {
  const isOnButton = event.target instanceof HTMLButtonElement;
  if (!bouncePrompt(table)) {
    if (event.key === " " && !isOnButton) event.preventDefault();
    return;
  }
  if (event.key in ARROWS) setLean(table, stick(table).lean + ARROWS[event.key]);
  else if ([" ", "Enter"].includes(event.key) && !isOnButton) bounce(table);
  else return;
  event.preventDefault();
}

/** @param {PolitricksTable} table */
function dashboard({ view: { state }, rules }) {
  /** @param {string} name @param {string | number} value */
  const figure = (name, value) => h("div", h("dt", name), h("dd.figure", value));
  return h(
    "div.panel.dashboard",
    h(
      "dl",
      figure("National debt", dollars(state.debt)),
      figure("Funds", dollars(state.funds)),
      figure("Run", state.runs),
      figure("Distance", metres(state.run.position)),
      figure("Energy", metres(state.run.energy)),
    ),
    h("div.meter", h("i", { style: { width: `${Math.min((100 * state.debt) / rules.debt, 100)}%` } })),
  );
}

/** @param {PolitricksTable} table */
function sideView(table) {
  const { state } = table.view;
  const scene = table.draft("scene", () => new Scene());
  const preview = bouncePrompt(table) ? aim(table, stick(table).lean) : null;
  const point = (/** @type {PointerEvent} */ event) =>
    event.buttons && setLean(table, Scene.leanTowards(event));
  return h("canvas.side-view", {
    role: "img",
    "aria-label": `The President on a pogo stick, ${metres(state.run.position)} along the course`,
    onpointerdown: point,
    onpointermove: point,
    drawn: (canvas) => scene.show(/** @type {HTMLCanvasElement} */ (canvas), state, preview),
  });
}

/** @param {PolitricksTable} table */
function leaning(table) {
  const { lean } = stick(table);
  const { run } = table.view.state;
  const arc = aim(table, lean);
  const caught = run.course.filter((each) => passes(arc, each, run.reach)).map(({ kind }) => kind);
  const outlook =
    lean > run.safe_lean ? "you would fall" : [metres(arc.landing - arc.launch), ...caught].join(", ");
  return [
    h(
      "div.lean",
      iconButton("back", "Lean less", () => setLean(table, lean - 1)),
      h("input", {
        type: "range",
        min: 0,
        max: table.rules.most_lean,
        value: lean,
        "aria-label": "Lean",
        "aria-valuetext": `${lean} degrees: ${outlook}`,
        oninput: (event) => setLean(table, event.target.valueAsNumber),
      }),
      iconButton("forward", "Lean more", () => setLean(table, lean + 1)),
      primary("Bounce", () => bounce(table), { "data-repeats": true }),
    ),
    h(
      "p.outlook",
      h("output", h("strong", `Lean ${lean}°`), `: ${outlook}`),
      h("span.soft", "Aim with the arrow keys or by dragging. Space bounces."),
    ),
  ];
}

/** @param {PolitricksTable} table @param {Prompt} prompt */
function shop(table, { options }) {
  const start = options?.find(({ command }) => command.type === "start_run");
  const wares = table.rules.upgrades.map(({ id, text, unit, prices }, index) => {
    const { level, value, next_value, price } = table.view.state.shop[index];
    const buy = options?.find(({ command }) => "upgrade" in command && command.upgrade === id);
    return h(
      "li.stack",
      h("h3", spoken(id)),
      h(
        "div.levels",
        { role: "img", "aria-label": `Level ${level} of ${prices.length}` },
        range(prices.length).map((each) => h("i", { class: { reached: each < level } })),
      ),
      h("p.soft", text),
      h(
        "p",
        price === null
          ? `${number(value)} ${unit}`
          : `From ${number(value)} to ${number(next_value ?? value)} ${unit}`,
      ),
      buy
        ? choiceButton(table, buy, { label: `Buy for ${dollars(price ?? 0)}` })
        : h(
            "button",
            { type: "button", disabled: true },
            price === null ? "Top level" : `Costs ${dollars(price)}`,
          ),
    );
  });
  // The focus rests on the shelves, so that the Space meant for one more bounce neither buys nor leaves.
  return [
    h("ul.shop.usual", { tabindex: -1, "aria-label": "Shop" }, wares),
    start && h("div.row", choiceButton(table, start, { isPrimary: true })),
  ];
}

/** @param {PolitricksTable} table */
function legend({ rules }) {
  const items = rules.pickups.map(({ id, text }) =>
    h(
      "li",
      h("b", { style: { background: PICKUPS[id].colour }, "aria-hidden": true }, PICKUPS[id].sign),
      h("span", h("strong", `${spoken(id)}. `), text),
    ),
  );
  return h("ul.pickups", items);
}
