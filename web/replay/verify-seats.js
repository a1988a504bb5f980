// What a finished game's export proves to the player in this browser: their moves, and their share of the dice.

import { fromHex, isSigned, sha256 } from "../client/digests.js";
import { hex } from "../client/http.js";
import { hasKey } from "../client/secrets.js";
import { counted } from "../ui/words.js";

/** @param {Api["Event"][]} events */
export async function checkReveals(events) {
  const promised = new Map();
  const kept = [];
  for (const event of events) {
    if (event.type === "seat_left") promised.delete(event.seat);
    if (event.type === "entropy_committed") promised.set(event.seat, event.commitment);
    if (event.type === "entropy_revealed")
      kept.push(hex(await sha256(fromHex(event.value))) === promised.get(event.seat));
  }
  if (!promised.size) return [];
  const holds = kept.length === promised.size && kept.every(Boolean);
  const text = holds
    ? `The dice include the sealed shares of ${counted(kept.length, "player")}, so nobody else chose them.`
    : "A sealed share of the dice was left out or changed.";
  return [{ holds, text }];
}

/** Whether a signature sits in its proper place takes the rules, and is the referee's check.
 * @param {string} game @param {LogRecord[]} records
 */
export async function checkOwnSignatures(game, records) {
  const keys = new Map();
  let count = 0;
  for (const { seq, command, events } of records) {
    const { signature, salt: _, ...bare } = /** @type {Command} */ (command);
    if (signature && hasKey(keys.get(signature.seat))) {
      const { seat, counter, prompt = null, after, value, command: sent = bare } = signature;
      const statement = { game, seat, counter, prompt, after: records[after - 1]?.hash, command: sent };
      if (!(await isSigned(statement, keys.get(seat), value))) {
        return [{ holds: false, text: `Record ${seq} was not signed by this browser.` }];
      }
      count++;
    }
    for (const event of events) {
      if (event.type === "key_registered" || event.type === "key_changed") keys.set(event.seat, event.key);
    }
  }
  return count ? [{ holds: true, text: `This browser’s signature is on ${counted(count, "move")}.` }] : [];
}
