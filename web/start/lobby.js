// Ways into a game that already exists.

import { fragment, parseAddress } from "../client/addresses.js";
import { holdings } from "../client/memory.js";
import { labelled, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { complain } from "../ui/overlays.js";
import { listed, spoken } from "../ui/words.js";

const MOST_SHOWN = 30;
const DUE = new Intl.DateTimeFormat("en-GB", { weekday: "short", hour: "numeric", minute: "numeric" });

/** @param {string} href @param {string} title @param {string[]} players @param {Child} status */
const gameLink = (href, title, players, status, isUrgent = false) =>
  h(
    "li",
    h(
      "a.game-link",
      { href },
      h("span", h("strong", title), h("span.soft", listed(players))),
      h("span.tag", { class: { lead: isUrgent } }, h("span", status)),
    ),
  );

/** Those that wait for you come first. @param {Api["PlayerGame"][]} mine */
export function yourGames(mine) {
  const links = holdings()
    .map((holding) => ({
      ...holding,
      now: mine.find(({ id, you }) => id === holding.game && you.includes(holding.seat)),
    }))
    .sort((one, other) => Number(other.now?.waiting ?? false) - Number(one.now?.waiting ?? false))
    .slice(0, MOST_SHOWN)
    .map(({ game, seat, summary, now }) =>
      gameLink(
        fragment({ game, seat }),
        now?.title ?? summary?.title ?? "A game",
        now?.seats.flatMap(({ name }) => name ?? []) ?? summary?.players ?? [],
        now ? whoseMove(now) : spoken(summary?.status ?? "open"),
        now?.waiting,
      ),
    );
  return links.length > 0 && h("section.panel.stack", h("h2", "Your games"), h("ul.game-links", links));
}

/** @param {Api["PlayerGame"]} game */
function whoseMove({ status, waiting, prompts, deadline, seats, waiting_for: [seat, ...others] }) {
  if (!waiting) {
    const name = status === "playing" && !others.length && seats[seat]?.name;
    return name ? [h("bdi", name), "’s move"] : spoken(status);
  }
  const what = prompts.every(({ kind }) => kind === "vote") ? "Your vote" : "Your move";
  return deadline ? `${what}, by ${DUE.format(new Date(deadline))}` : what;
}

/** @param {Api["LobbyGame"][]} games @param {Api["RulesetSummary"][]} rulesets */
export function publicGames(games, rulesets) {
  const links = games.map(({ id, ruleset, seats, status }) =>
    gameLink(
      fragment({ game: id }),
      rulesets.find((each) => each.id === ruleset)?.name ?? ruleset,
      seats.flatMap(({ name }) => name ?? []),
      status === "waiting" ? "Join" : status === "finished" ? "Replay" : "Watch",
    ),
  );
  return h(
    "section.panel.stack",
    h("h2", "Public tables"),
    links.length
      ? h("ul.game-links", links)
      : h("p.soft", "None just now. Under “More settings”, yours can be the first."),
  );
}

/** @param {{link: string}} draft */
export function joinByLink(draft) {
  function go() {
    const address = parseAddress(draft.link);
    if (address) location.assign(fragment(address));
    else complain("That is not a link to a table. Ask the host to copy it again.");
  }
  const link = textInput(draft.link, (link) => Object.assign(draft, { link }), { required: true });
  return h(
    "section.panel.stack",
    h("h2", "Been invited?"),
    h(
      "form.link-box",
      { onsubmit: go },
      labelled("Paste the link", link),
      h("button", { type: "submit" }, "Join"),
    ),
  );
}
