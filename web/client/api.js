// The public routes that the table uses, with their types.

import { get, post, request } from "./http.js";
import { postAsPlayer, tokenToLink } from "./player.js";
import { pledges } from "./secrets.js";

/** @returns {Promise<Api["Rulesets"]>} */
export const listRulesets = () => get("rulesets");

/** @param {string} id @param {number | "latest"} version @returns {Promise<Ruleset>} */
export const getRuleset = (id, version) => get(`rulesets/${id}?version=${version}`);

/** @returns {Promise<Api["Lobby"]>} */
export const listGames = () => get("games?limit=12");

/** @returns {Promise<Api["Keys"]>} */
export const listKeys = () => get("keys");

/**
 * The seats at this screen share one key, and the first of them brings the entropy.
 * @param {Api["CreateGame"]} game @param {string} [apiKey] @returns {Promise<Api["NewGame"]>}
 */
export async function createGame(game, apiKey) {
  const [first, ...others] = game.seats.filter(({ name, bot }) => name && !bot);
  if (first) Object.assign(first, await pledges(Number(game.version)));
  for (const seat of others) seat.key = first.key;
  return postAsPlayer("games", game, apiKey);
}

/** @param {string} exported @returns {Promise<Api["AuditReport"]>} */
export const audit = async (exported) =>
  (await request("audits", undefined, { method: "POST", body: exported })).json();

/** One game, as the holder of a token sees it or, without one, as a spectator. */
export class GameClient {
  /** @param {string} id @param {string} [token] */
  constructor(id, token) {
    this.path = `games/${id}`;
    this.token = token;
  }

  /** @param {number} [at] @returns {Promise<View>} */
  view(at) {
    return get(at ? `${this.path}?at=${at}` : this.path, this.token);
  }

  /** @returns {Promise<Ruleset>} */
  materials() {
    return get(`${this.path}/materials`, this.token);
  }

  /** @param {number} after @param {number} limit @returns {Promise<Api["Records"]>} */
  records(after, limit) {
    return get(`${this.path}/records?after=${after}&limit=${limit}`, this.token);
  }

  /** @param {number} seq @returns {Promise<Api["Finding"]>} */
  finding(seq) {
    return get(`${this.path}/records/${seq}/finding`, this.token);
  }

  /** @param {number} after @param {AbortSignal} signal */
  stream(after, signal) {
    return request(`${this.path}/stream?after=${after}&view=patch`, this.token, { signal });
  }

  /** @returns {Promise<Api["Summary"]>} */
  summary() {
    return get(`${this.path}/summary`, this.token);
  }

  async export() {
    return (await request(`${this.path}/export`, this.token)).text();
  }

  /** @param {Command} command @returns {Promise<{record: LogRecord, game?: View}>} */
  send(command, withView = true) {
    return post(`${this.path}/commands`, command, this.token, withView ? {} : { Prefer: "return=minimal" });
  }

  /** @param {Command} command @returns {Promise<Api["Preview"]>} */
  preview(command) {
    return post(`${this.path}/previews`, command, this.token);
  }

  /** @param {string} invite @returns {Promise<Api["InviteCheck"]>} */
  checkInvite(invite) {
    return post(`${this.path}/invites/check`, { invite });
  }

  /** @returns {Promise<Api["NewToken"]>} */
  replaceToken() {
    return post(`${this.path}/tokens`, {}, this.token);
  }

  /** @param {string} name @param {number} version @param {string} [invite] @returns {Promise<Api["Joined"]>} */
  async join(name, version, invite) {
    return postAsPlayer(`${this.path}/join`, { name, invite, ...(await pledges(version)) });
  }

  /** @param {number} seat @returns {Promise<Api["NewInvite"]>} */
  invite(seat) {
    return post(`${this.path}/invites`, { seat }, this.token);
  }

  /** @param {number} record @param {number} seat @returns {Promise<Api["Erasure"]>} */
  erase(record, seat) {
    return post(`${this.path}/erasures`, { record, seat }, this.token);
  }

  /** A host's remedy for a seat that has lost its token. @param {number} seat @returns {Promise<Api["NewToken"]>} */
  reissue(seat) {
    return post(`${this.path}/tokens`, { seat }, this.token);
  }

  /** @returns {Promise<Api["Rematch"]>} */
  findRematch() {
    return get(`${this.path}/rematch`, this.token);
  }

  /** @param {number} version @returns {Promise<Api["NewGame"]>} */
  async rematch(version) {
    return post(`${this.path}/rematch`, await pledges(version), await tokenToLink(this.path, this.token));
  }

  /** @param {Api["ForkGame"]} fork @param {string} [apiKey] @returns {Promise<Api["NewGame"]>} */
  fork(fork, apiKey) {
    return postAsPlayer(`${this.path}/forks`, fork, apiKey);
  }
}
