// What this browser remembers: the seats that it holds, and a few preferences.

import { fragment } from "./addresses.js";

/**
 * A token, filed under the first seat that it holds. `seen` is a record's hash, noted during play.
 * @typedef {{
 *   game: string, seat: number, token: string, invites: Record<number, string>, visited: number,
 *   summary?: {title: string, players: string[], status: string}, seen?: {seq: number, hash: string},
 * }} Holding
 */

const PREFIX = "houserules:";

/** Where storage is forbidden or full, this lasts as long as the page. */
const unsaved = new Map();

/** @param {string} key @returns {string | null} */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** @param {string} key @param {string} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    unsaved.set(key, value);
  }
}

function keys() {
  try {
    return [...unsaved.keys(), ...Object.keys(localStorage).map((key) => key.replace(PREFIX, ""))];
  } catch {
    return [...unsaved.keys()];
  }
}

/** The last visited first. @returns {Holding[]} */
export function holdings() {
  const saved = keys().flatMap((key) => (key.startsWith("seat:") && recall(key)) || []);
  return saved.map((text) => JSON.parse(text)).sort((one, other) => other.visited - one.visited);
}

/** @param {Holding} holding */
const keyOf = ({ game, seat }) => `seat:${game}:${seat}`;

/** @param {Holding} holding */
export const keep = (holding) => remember(keyOf(holding), JSON.stringify(holding));

/** @param {Holding} holding */
export const forget = (holding) => remember(keyOf(holding), "");

/** Whether another tab has kept a new token for this seat. @param {Holding} holding */
export function isOutdated(holding) {
  const kept = recall(keyOf(holding));
  return !!kept && JSON.parse(kept).token !== holding.token;
}

/** @param {string} game @param {number} seat @param {string} token @param {Holding["invites"]} invites */
export function sitDown(game, seat, token, invites = {}) {
  keep({ game, seat, token, invites, visited: Date.now() });
  location.assign(fragment({ game, seat }));
}

/** @param {Api["NewGame"]} game @param {number} [seat] Otherwise the first that came with a token. */
export function sitDownAtNew({ id, token, seats }, seat) {
  const invites = Object.fromEntries(
    seats.flatMap((each) => (each.invite ? [[each.seat, each.invite]] : [])),
  );
  sitDown(id, seat ?? seats.find((each) => each.token)?.seat ?? 0, token, invites);
}
