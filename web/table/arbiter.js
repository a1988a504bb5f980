// The arbiter's place at a table: signing in with the token, and what the rules leave to them.

import { recall, remember } from "../client/memory.js";
import { labelled, submit, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { choiceButton } from "./choices.js";
import { homeLink } from "./header.js";

/** @param {string} game */
export const arbiterToken = (game) => recall(`arbiter:${game}`) || undefined;

/** @param {string} game @param {string} token An empty one signs out. */
export function signInAsArbiter(game, token) {
  remember(`arbiter:${game}`, token);
  dispatchEvent(new Event("hashchange"));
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
