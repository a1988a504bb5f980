import { openUndo } from "../replay/rewind.js";
import { lookAt } from "../replay/timeline.js";
import { openRulebook } from "../rules/rulebook.js";
import { button, quiet } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { duration } from "../ui/words.js";
import { openMenu } from "./menu.js";

export const homeLink = () =>
  h("a.brand", { href: "#/" }, h("img", { src: "icon.svg", alt: "" }), h("span", "Houserules"));

/** @param {Table} table */
export function header(table) {
  const { live } = table;
  const undo = table.action("undo")?.command;
  // It stays when it is not on offer, to say why.
  const hasUndo = undo || (live.you.length > 0 && live.status === "playing" && live.seq > 1);
  const to = undo?.type === "undo" ? undo.to : live.seq - 1;
  return h(
    "header.top",
    homeLink(),
    h("h1", table.rules.name),
    h(
      "div.tags",
      !live.you.length && live.status !== "waiting" && h("span.tag", "Watching"),
      live.scripted && h("span.tag", "Scripted"),
      timeLeft(table),
    ),
    h("div.alerts", { role: "status" }, alerts(table)),
    h(
      "nav",
      { "aria-label": "Table" },
      live.you.length > 1 && live.ruleset === "powers-monopoly" && secretsSwitch(table),
      hasUndo && quiet([icon("undo"), h("span", "Undo")], () => openUndo(table, to)),
      quiet([icon("chance"), h("span", "Rules")], () => openRulebook(table)),
      quiet([icon("menu"), h("span", "Menu")], () => openMenu(table)),
    ),
  );
}

/** @param {Table} table */
function timeLeft(table) {
  const { seconds_left: left, now, status } = table.live;
  if (left === undefined || status === "finished" || status === "closing") return null;
  const end = new Date(Date.parse(now) + left * 1000).toISOString();
  const seconds = status === "playing" ? table.secondsUntil(end) : left;
  return h("span.tag", seconds ? `${duration(seconds)} left` : "Last round");
}

/** @param {Table} table */
function alerts(table) {
  if (!table.isConnected) return h("p.alert.error", "Connection lost. Trying again…");
  return (
    table.past &&
    h(
      "p.alert",
      "Looking back",
      table.isAsked && h("span.tag", "Your move"),
      button("Return to now", () => lookAt(table, null)),
    )
  );
}

/** @param {Table} table */
function secretsSwitch(table) {
  const flip = () => {
    table.showsSecrets = !table.showsSecrets;
  };
  return quiet([icon(table.showsSecrets ? "eye" : "lock"), h("span", "Secrets")], flip, {
    "aria-pressed": table.showsSecrets,
  });
}
