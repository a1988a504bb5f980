// A seat's private key and its sealed share of the dice. Both stay in this browser, filed under their public halves.

import { canonical, digest, fromHex, sha256, utf8 } from "./digests.js";
import { hex, randomHex } from "./http.js";
import { recall, remember } from "./memory.js";

/** The fields of a command that hold typed words, which are signed as their digests so that they can be erased. */
const TYPED = ["text", "reason", "words"];

/** What to send when taking a seat: as much as the game's version and this browser allow. @param {number} version */
export async function pledges(version) {
  if (version < 2 || !isSecureContext) return { entropy: randomHex() };
  const value = randomHex() + randomHex();
  const commitment = hex(await sha256(fromHex(value)));
  remember(`entropy:${commitment}`, value);
  return { commitment, key: await newKey() };
}

/** Null in a browser that has no Ed25519. */
export async function newKey() {
  const pair = await crypto.subtle?.generateKey("Ed25519", true, ["sign", "verify"]).catch(() => null);
  if (!pair || !("publicKey" in pair)) return null;
  const key = hex(new Uint8Array(await crypto.subtle.exportKey("raw", pair.publicKey)));
  remember(`key:${key}`, hex(new Uint8Array(await crypto.subtle.exportKey("pkcs8", pair.privateKey))));
  return key;
}

/** @param {string | null | undefined} key */
export const hasKey = (key) => Boolean(key && recall(`key:${key}`));

/** @param {unknown} commitment */
export const entropyBehind = (commitment) => recall(`entropy:${commitment}`);

/**
 * A server that has seen the entropy could seat somebody else and ask again, so it is revealed to one table only.
 * @param {unknown} commitment @param {string} hash Of the record that filled the table.
 */
export function mayReveal(commitment, hash) {
  const first = recall(`revealed:${commitment}`) ?? hash;
  remember(`revealed:${commitment}`, first);
  return first === hash;
}

/**
 * @param {Command} command @param {string} game @param {Api["SeatView"]} signer
 * @param {LogRecord} seen The latest record that this screen has.
 * @returns {Promise<Command>}
 */
export async function signed(command, game, { seat, key, counter: last = 0 }, seen) {
  const { prompt = null, as: _, ...bare } = JSON.parse(JSON.stringify(command));
  const [salt, counter] = [randomHex(), last + 1];
  const statement = { game, seat, counter, prompt, after: seen.hash, command: await sealed(bare, salt) };
  const secret = fromHex(recall(`key:${key}`) ?? "");
  const privateKey = await crypto.subtle.importKey("pkcs8", secret, "Ed25519", false, ["sign"]);
  const value = hex(
    new Uint8Array(await crypto.subtle.sign("Ed25519", privateKey, utf8(canonical(statement)))),
  );
  return { ...command, salt, signature: { seat, counter, after: seen.seq, value } };
}

/** @param {unknown} value @param {string} salt @returns {Promise<unknown>} */
async function sealed(value, salt, field = "") {
  if (typeof value === "string" && TYPED.includes(field))
    return `#${(await digest({ salt, text: value })).slice(0, 39)}`;
  if (Array.isArray(value)) return Promise.all(value.map((each) => sealed(each, salt)));
  if (!value || typeof value !== "object") return value;
  const members = Object.entries(value).map(async ([name, each]) => [name, await sealed(each, salt, name)]);
  return Object.fromEntries(await Promise.all(members));
}
