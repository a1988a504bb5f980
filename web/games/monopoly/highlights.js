import { listed, spoken } from "../../ui/words.js";
import { money } from "./wording.js";

/** @param {MonopolyTable} table @param {Api["Summary"]} summary @param {number} seat */
export function highlights(table, { statistics }, seat) {
  if (!statistics) return [];
  const { rent_paid, rent_received, best_deed, powers } = statistics.seats[seat];
  const uses = powers.map(
    ({ power, used, zapped }) => `${spoken(power)} ×${used}${zapped ? ` (${zapped} Zapped)` : ""}`,
  );
  return [
    `Rent: ${money(table, rent_received)} received, ${money(table, rent_paid)} paid`,
    best_deed && `Best deed: ${table.rules.board[best_deed.square].name}, ${money(table, best_deed.rent)}`,
    uses.length > 0 && `Powers: ${listed(uses)}`,
  ].filter((line) => typeof line === "string");
}
