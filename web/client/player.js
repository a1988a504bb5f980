// This browser's player: made when it first sits down, so that one request says whose move it is in all its games.

import { get, Problem, post } from "./http.js";
import { recall, remember } from "./memory.js";

const token = () => recall("player") || undefined;

/** @param {unknown} error @param {string} code */
const isRefusal = (error, code) => error instanceof Problem && error.code === code;

/**
 * Take seats as this browser's player. Nobody needs one to play, so whatever stands in the way is gone around.
 * @param {string} path @param {unknown} body @param {string} [apiKey]
 */
export async function postAsPlayer(path, body, apiKey) {
  /** @type {Record<string, string>} */
  const headers = apiKey ? { "X-API-Key": apiKey } : {};
  if (!token()) {
    const player = await post("players", { name: "A browser" }, undefined, headers).catch(() => null);
    if (player) remember("player", player.token);
  }
  try {
    return await post(path, body, token(), headers);
  } catch (error) {
    if (isRefusal(error, "bad_token")) remember("player", "");
    else if (!isRefusal(error, "already_seated")) throw error;
    return post(path, body, undefined, headers);
  }
}

/**
 * The player's token if it holds the same seats in this game, which it may not if two people share a browser.
 * @param {string} path @param {string} [seatsToken]
 */
export async function tokenToLink(path, seatsToken) {
  const seatsOf = async (/** @type {string | undefined} */ bearer) => String((await get(path, bearer)).you);
  const isLinked = token() && (await seatsOf(token()).catch(() => null)) === (await seatsOf(seatsToken));
  return isLinked ? token() : seatsToken;
}

/** The newest, and those that wait however old they are. @returns {Promise<Api["PlayerGame"][]>} */
export async function listMyGames() {
  if (!token()) return [];
  try {
    const pages = await Promise.all(["waiting=true", ""].map((query) => get(`me/games?${query}`, token())));
    return pages.flatMap((page) => page.games);
  } catch (error) {
    if (!isRefusal(error, "bad_token")) throw error;
    remember("player", "");
    return [];
  }
}
