// What powers remember and what they have left with a player, in a line each.

import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { counted, listed, spoken } from "../../ui/words.js";
import { conditionInWords } from "./conditions.js";
import { owed } from "./estate.js";
import { squareName } from "./vocabulary.js";
import { money, worded } from "./wording.js";

/** @typedef {string | {secret: string} | false | null} Fact */

const BILLS = [500, 100, 50, 20, 10, 5, 1];

/** @param {Fact[]} facts */
export function factList(facts) {
  const lines = facts.flatMap((fact) => {
    if (!fact) return [];
    return typeof fact === "string"
      ? h("li", fact)
      : h("li.secret", icon("lock"), h("span", h("b", "Secret: "), fact.secret));
  });
  return lines.length > 0 && h("ul.facts", lines);
}

/** @param {MonopolyTable} table @param {Api["MonopolyView"]["powers"][number]} power @returns {Fact[]} */
export function powerFacts(table, power) {
  const secret = (/** @type {string} */ words) => table.showsSecrets && { secret: words };
  switch (power.id) {
    case "butler":
      return [
        `Tip: ${money(table, power.tip)}`,
        ...(power.tips ?? []).map(
          (tip, seat) => tip !== power.tip && `From ${table.name(seat)}: ${money(table, tip)}`,
        ),
      ];
    case "homemaker":
      return [`Hoard: ${counted(power.hoard.houses, "house")}, ${counted(power.hoard.hotels, "hotel")}`];
    case "mint": {
      const piles = power.bills.flatMap((count, place) =>
        count ? `${count}×${money(table, BILLS[place])}` : [],
      );
      return [`Bills: ${piles.join(", ") || "none"}`];
    }
    case "queue":
      return [power.switched_on ? "Intervals last a minute" : "Intervals are not limited"];
    case "schizoid": {
      const yetToPass = table.view.state.players.flatMap(({ bankrupt }, seat) =>
        bankrupt || power.copy || (power.passed_go?.includes(seat) ?? true) ? [] : table.name(seat),
      );
      return [
        power.condition.length > 0 && secret(`anyone wins by ${conditionInWords(table, power.condition)}`),
        typeof power.words === "string" && secret(`the arbiter judges “${power.words}”`),
        yetToPass.length > 0 &&
          `${worded(table, "Does not count until these pass GO")}: ${listed(yetToPass)}`,
      ];
    }
    case "silencer":
      return [
        power.aim !== null && secret(`aimed at ${table.name(power.aim)} (${power.triggers.join(", ")})`),
        power.switched_on === true && "Asked about each act",
      ];
    case "skipper":
      return [power.due && "Picks a side next turn"];
    case "terrorist":
      return [
        power.live ? "The bomb is live" : "No live bomb",
        power.barred && worded(table, "Cannot plant until GO"),
        power.live && power.bomb !== null && secret(`it is on ${squareName(table, power.bomb)}`),
      ];
    case "tweak":
      return [power.switched_on && "Asked about payments too"];
    case "warden":
      return [power.switched_on && "Claims half of prisoners’ income"];
    case "warrior":
      return [counted(power.points, "point")];
    default:
      return [];
  }
}

/** @param {MonopolyTable} table @param {number} seat */
export const effectsOn = (table, seat) =>
  factList(
    table.view.state.effects.flatMap((effect) => (effect.seat === seat ? effectFacts(table, effect) : [])),
  );

/** @param {MonopolyTable} table @param {Api["MonopolyView"]["effects"][number]} effect @returns {Fact[]} */
function effectFacts(table, effect) {
  switch (effect.kind) {
    case "ban": {
      const where = effect.square === null ? "" : ` (${squareName(table, effect.square)})`;
      return [`Banned until next turn: ${spoken(effect.act)}${where}`];
    }
    case "building_ban":
      return ["May not build until next turn"];
    case "graft":
      return [`Has lent ${listed(effect.powers.map(spoken))} to ${table.name(effect.borrower)}`];
    case "held_card": {
      const text = table.rules.cards[effect.deck].find(({ id }) => id === effect.card)?.text;
      return [`Holds a ${spoken(effect.deck)} card`, table.showsSecrets && text ? { secret: text } : null];
    }
    case "insurance":
      return [
        `Insured this turn: ${listed([...new Set(effect.items.map(({ square }) => squareName(table, square)))])}`,
      ];
    case "new_mortgage": {
      const isMortgaged = table.view.state.properties.some(
        (deed) => deed.square === effect.square && deed.mortgaged,
      );
      return [isMortgaged && `New mortgage, for the depositor: ${squareName(table, effect.square)}`];
    }
    case "referral":
      return [`Has asked the arbiter: “${effect.words}”`];
    case "promise": {
      const word = `${effect.will ? "will" : "will not"} ${intention(table, effect.intention)}`;
      return [!effect.kept && `Has promised ${table.name(effect.seeker)}: ${word}`];
    }
    case "silence":
      return ["Silenced until next turn"];
    case "skipped_side":
      return [`Skips side ${effect.side} this lap`];
    case "tally":
      return [
        effect.lines.length > 0 &&
          `Owes ${money(table, owed(effect))} at ${worded(table, "GO")}, in ${counted(effect.lines.length, "payment")}`,
      ];
    case "curse":
    case "sticky_spot":
    case "utility_lock":
      return [];
  }
}

/** @param {MonopolyTable} table @param {Api["MonopolyPromiseEffect"]["intention"]} promised */
function intention(table, promised) {
  if (promised.form === "will_any") {
    const deeds = promised.squares?.map((square) => squareName(table, square)).join(" or ") || "any property";
    return `${promised.do === "bid" ? `bid ${money(table, promised.amount ?? 1)} for` : promised.do} ${deeds}`;
  }
  const details = [
    "amount" in promised && money(table, promised.amount),
    "square" in promised && squareName(table, promised.square),
    "group" in promised && spoken(table.rules.group_names[promised.group]),
    "power" in promised && spoken(promised.power),
    "seat" in promised && typeof promised.seat === "number" && table.name(promised.seat),
  ];
  return [promised.form.replace("will_", "").replaceAll("_", " "), ...details.filter(Boolean)].join(" ");
}
