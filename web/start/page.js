import { getRuleset, listGames, listRulesets } from "../client/api.js";
import { listMyGames } from "../client/player.js";
import { coverOf } from "../games/registry.js";
import { homeLink } from "../table/header.js";
import { reason } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { setupForm } from "./form.js";
import { joinByLink, publicGames, yourGames } from "./lobby.js";
import { Plan } from "./plan.js";

const LOBBY_MILLISECONDS = 10_000;

/** @returns {Page} */
export function startPage() {
  /** @type {Plan[]} */
  let plans = [];
  /** @type {Api["LobbyGame"][]} */
  let games = [];
  /** @type {Api["PlayerGame"][]} */
  let mine = [];
  const draft = { chosen: 0, link: "" };

  async function load() {
    if (!plans.length) {
      const { rulesets } = await listRulesets();
      const details = await Promise.all(rulesets.map(({ id }) => getRuleset(id, "latest")));
      plans = details.map((rules) => new Plan(rules));
      redraw();
    }
    [{ games }, mine] = await Promise.all([listGames(), listMyGames()]);
    redraw();
  }
  let trouble = "";
  async function tryLoading() {
    trouble = await load().then(
      () => "",
      (error) => `${error.message} Trying again…`,
    );
    redraw();
  }
  tryLoading();
  const refresh = setInterval(() => document.hidden || tryLoading(), LOBBY_MILLISECONDS);

  return {
    title: () => "Houserules",
    close: () => clearInterval(refresh),
    draw: () =>
      h(
        "div.start",
        { key: "start" },
        h("header", homeLink(), h("a", { href: "docs" }, "API reference")),
        h(
          "main",
          h("h1", "Your table, your rules. ", h("em", "We referee.")),
          h(
            "p.lede",
            "Play with friends or bots, take back any move, and check every roll of the dice afterwards.",
          ),
          reason(trouble),
          h(
            "fieldset",
            h("legend.unseen", "Game"),
            h(
              "div.boxes",
              plans.map(({ rules }, index) => box(rules, index, draft)),
            ),
          ),
          h(
            "div.start-columns",
            plans.length
              ? setupForm(plans[draft.chosen])
              : !trouble && h("p", { role: "status" }, "Fetching the games…"),
            h(
              "div.stack",
              yourGames(mine),
              joinByLink(draft),
              publicGames(
                games,
                plans.map(({ rules }) => rules),
              ),
            ),
          ),
        ),
      ),
  };
}

/** @param {Ruleset} rules @param {number} chosen @param {{chosen: number}} draft */
function box({ id, name, summary, min_seats, max_seats }, chosen, draft) {
  const players =
    max_seats === 1
      ? "Solo"
      : min_seats === max_seats
        ? `${max_seats} seats`
        : `${min_seats} to ${max_seats} seats`;
  return h(
    "label.box",
    h("input", {
      type: "radio",
      name: "game",
      checked: chosen === draft.chosen,
      onchange: () => Object.assign(draft, { chosen }),
    }),
    h("img", { src: coverOf(id), alt: "" }),
    h("strong", name),
    h("span.soft", summary),
    h("span.soft.seat-count", players),
  );
}
