// The arbiter's place at a table: signing in with the token, and what the rules leave to them.

import { fragment, fullLink } from "../client/addresses.js";
import { recall, remember } from "../client/memory.js";
import { button, labelled, submit, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { choiceButton } from "./choices.js";
import { homeLink } from "./header.js";
import { linkBox } from "./people.js";

/** @param {string} game */
export const arbiterToken = (game) => recall(`arbiter:${game}`) || undefined;

/** @param {string} game @param {string} token An empty one signs out. */
export function signInAsArbiter(game, token) {
  remember(`arbiter:${game}`, token);
  dispatchEvent(new Event("hashchange"));
}

/** The token leaves the address bar and the history at once. @param {string} game @param {string} token */
export function arriveByLink(game, token) {
  remember(`arbiter:${game}`, token);
  history.replaceState(null, "", fragment({ game, isArbiter: true }));
}

/** The server shows the token once, so the creator's browser has it until it is passed on. @param {Api["NewGame"]} game */
export function keepForTheArbiter({ id, arbiter_token }) {
  if (arbiter_token) remember(`for the arbiter:${id}`, arbiter_token);
}

/** @param {Table} table */
export function arbitersLink({ live: { id, you, status } }) {
  const key = `for the arbiter:${id}`;
  const token = recall(key);
  if (!token || !you.length || status === "finished") return null;
  return h(
    "article.question.paper",
    { key },
    linkBox(
      "Send this to your arbiter, and nobody else",
      fullLink({ game: id, isArbiter: true, arbiterToken: token }),
    ),
    h(
      "div.row",
      button("It has arrived: forget it here", () => remember(key, "")),
    ),
  );
}

/** @param {string} game @returns {Page} */
export function arbiterSignIn(game) {
  let token = "";
  const type = (/** @type {string} */ text) => {
    token = text;
  };
  return {
    title: () => "Houserules",
    draw: () =>
      h(
        "main.lone",
        homeLink(),
        h(
          "form.paper.card.stack",
          { onsubmit: () => signInAsArbiter(game, token.trim()) },
          h("h1", "Be this table’s arbiter"),
          labelled("The arbiter’s token", textInput(token, type, { type: "password", required: true })),
          submit("Sit down"),
        ),
      ),
  };
}

/** @param {Table} table */
export function verdicts(table) {
  const open = table.actions.filter(({ command }) => command.type === "judge");
  return (
    open.length > 0 &&
    h(
      "article.question.paper",
      { "data-kind": "judge" },
      h("h2", "For you to judge. Play does not wait."),
      h(
        "div.row",
        open.map((action) => choiceButton(table, action)),
      ),
    )
  );
}
