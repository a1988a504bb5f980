import { button, checkbox, labelled, numberInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { counted } from "../ui/words.js";
import { SHORT_GAME } from "./short-game.js";

/** @typedef {import("./plan.js").Plan} Plan */

/** One press sets the rules, and the form shows what it has set. @param {Plan} plan */
export function shortGame(plan) {
  const { house_rules: rules, max_minutes: minutes, rounds } = SHORT_GAME;
  const isChosen = Object.entries(rules).every(
    ([name, setting]) => Object(plan.houseRules)[name] === setting,
  );
  const toggle = () => {
    const cleared = { deal_deeds: undefined, end_at_bankruptcy: undefined };
    Object.assign(plan.houseRules, isChosen ? cleared : rules);
    plan.minutes = isChosen ? undefined : minutes;
  };
  const length = Object(rounds)[plan.rules.id][plan.seats.length];
  return h(
    "div.row",
    button("Short game", toggle, { "aria-pressed": isChosen }),
    h(
      "span.soft",
      `${rules.deal_deeds} deeds each, until the first bankruptcy or for ${minutes} minutes. `,
      `Half of such games between ${plan.seats.length} bots are over in ${counted(length, "round")}.`,
    ),
  );
}

/** @param {Plan} plan */
export function houseRuleChoices(plan) {
  const rules = plan.houseRules;
  /** @param {string} label @param {keyof typeof rules} name @param {import("../ui/dom.js").Props} limits */
  const number = (label, name, limits) =>
    labelled(
      label,
      numberInput(rules[name], (value) => Object.assign(rules, { [name]: value }), { min: 0, ...limits }),
    );
  /** @param {string} label @param {keyof typeof rules} name @param {boolean} setting */
  const toggle = (label, name, setting) =>
    checkbox(label, rules[name] === setting, (isOn) =>
      Object.assign(rules, { [name]: isOn ? setting : undefined }),
    );
  const chosen = Object.values(rules).filter((setting) => setting !== undefined).length;
  return h(
    "details",
    h("summary", chosen ? `House rules: ${chosen} chosen` : "House rules"),
    h(
      "div.stack",
      h(
        "div.fields",
        number("Starting cash", "starting_cash", { placeholder: "1500" }),
        number("Free Parking jackpot", "jackpot", { placeholder: "None" }),
        number("Deeds dealt to each", "deal_deeds", { placeholder: "None" }),
        number("End at bankruptcy number", "end_at_bankruptcy", { min: 1, placeholder: "The last" }),
      ),
      toggle("Ending a move on GO pays double", "double_go", true),
      toggle("No auctions", "auctions", false),
      toggle("No rent while in Jail", "jail_rent", false),
    ),
  );
}
