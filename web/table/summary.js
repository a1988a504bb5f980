// A finished game in figures.

import { gameOf } from "../games/registry.js";
import { chart } from "../replay/chart.js";
import { h, redraw } from "../ui/dom.js";
import { counted, duration, listed, number } from "../ui/words.js";
import { person } from "./people.js";

const RETRY_MILLISECONDS = 10_000;

/** @param {Table} table */
export function summary(table) {
  const figures = fetched(table);
  if (!figures?.worth.length) return null;
  const { rounds, seconds, seats, dice, worth } = figures;
  const { highlights } = gameOf(table);
  const thrown = dice.reduce((sum, count) => sum + count);
  return h(
    "details.summary",
    { open: true },
    h("summary", `${counted(rounds, "round")} in ${duration(seconds)}`),
    chart(
      table,
      table.live.seq,
      () => {},
      worth.map((each) => [each.record, each.worth]),
    ),
    h(
      "dl",
      seats.map(({ seat, milliseconds, timeouts }) => [
        h("dt", person(table, seat)),
        highlights?.(table, figures, seat).map((line) => h("dd", line)),
        h(
          "dd",
          `Took ${duration(Math.round(milliseconds / 1000))}`,
          timeouts > 0 && `, with ${counted(timeouts, "timeout")}`,
        ),
      ]),
    ),
    thrown > 0 && h("p.soft", `Of ${number(thrown)} dice, 1 to 6 came up ${listed(dice.map(number))} times.`),
  );
}

/** @param {Table} table */
function fetched(table) {
  const state = table.draft("summary", () => ({
    figures: /** @type {Api["Summary"] | null} */ (null),
    isAsked: false,
  }));
  if (!state.isAsked) {
    state.isAsked = true;
    table.client
      .summary()
      .then((figures) => Object.assign(state, { figures }))
      .then(redraw, () => setTimeout(() => Object.assign(state, { isAsked: false }), RETRY_MILLISECONDS));
  }
  return state.figures;
}
