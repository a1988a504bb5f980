// The middle of the board: the dice, the card and the latest news.

import { person } from "../../table/people.js";
import { toldEvents } from "../../table/story.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { listed, range } from "../../ui/words.js";
import { money } from "./wording.js";

const RECENT_RECORDS = 20;
const HEADLINES = 3;

/** Which of nine places have a pip. */
const PIPS = ["4", "26", "246", "0268", "02468", "023568"];

/** @param {MonopolyTable} table */
export function centre(table) {
  const { seq, state, status } = table.view;
  const records = table.log.ending(seq, RECENT_RECORDS).filter((record) => !record.undone || table.past);
  const events = records.flatMap((record) => toldEvents(table, record));
  const thrown = records.findLast((record) => record.events.some(({ type }) => type === "dice_rolled"));
  const latest = events.findLast(({ type }) => ["card_drawn", "dice_rolled", "turn_began"].includes(type));
  const news = events.filter(
    (event) => event.type !== "turn_began" && (event !== latest || event.type !== "card_drawn"),
  );
  return h(
    "div.centre",
    status !== "waiting" &&
      h("p.whose-turn", h("span", `Round ${Math.max(state.turn.round, 1)}`), person(table, state.turn.seat)),
    latest?.type === "card_drawn" ? drawnCard(table, latest.card) : dice(state.dice, thrown?.seq),
    state.pot !== null && h("p.pot", "Jackpot ", h("strong", money(table, state.pot))),
    h(
      "div.headlines",
      news.slice(-HEADLINES).map(({ text }) => h("p", text)),
    ),
    h(
      "ul.purses",
      state.players.map(
        (player, seat) => !player.bankrupt && h("li", person(table, seat), money(table, player.cash)),
      ),
    ),
  );
}

/** @param {number[]} faces @param {number} [throwNumber] A new one makes the dice tumble. */
function dice(faces, throwNumber) {
  const die = (/** @type {number} */ face) =>
    h(
      "span.die",
      range(9).map((place) => h("i", { class: { pip: PIPS[face - 1]?.includes(String(place)) } })),
    );
  return h(
    "div.dice",
    {
      key: throwNumber,
      role: "img",
      "aria-label": faces.length ? `Dice: ${listed(faces.map(String))}` : "No dice are showing",
    },
    faces.length ? faces.map(die) : range(2).map(() => h("span.die.unthrown")),
  );
}

/** @param {MonopolyTable} table @param {string} id */
function drawnCard({ rules: { cards } }, id) {
  const isChance = cards.chance.some((card) => card.id === id);
  return h(
    "div.drawn-card",
    { key: id, class: { chance: isChance } },
    h("strong", icon(isChance ? "chance" : "chest"), isChance ? "Chance" : "Community Chest"),
    h("p", [...cards.chance, ...cards.community_chest].find((card) => card.id === id)?.text),
  );
}
