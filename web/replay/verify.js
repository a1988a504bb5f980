// Checks a finished game's export as docs/export.md describes it, trusting nothing that the server says about it.

import { digest, fromHex, isSigned, sha256, utf8 } from "../client/digests.js";
import { hex } from "../client/http.js";
import { counted } from "../ui/words.js";
import { checkOwnSignatures, checkReveals } from "./verify-seats.js";

/**
 * @typedef {LogRecord & {inputs: Api["Inputs"]}} OpenRecord
 * @typedef {{holds: boolean, text: string}} Check
 */

/** @param {BufferSource} secret */
const hmacKey = (secret) =>
  crypto.subtle.importKey("raw", secret, { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);

/**
 * @param {string} exported
 * @param {string[]} keys The server's public keys.
 * @param {{seq: number, hash: string}} [seen] A record that this browser saw while the game was on.
 * @returns {Promise<Check[]>}
 */
export async function verify(exported, keys, seen) {
  const [header, ...lines] = exported
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const closing = lines.pop();
  /** @type {OpenRecord[]} */
  const records = lines;
  const events = records.flatMap((record) => record.events);
  const seed = fromHex(events.find((event) => event.type === "game_finished")?.seed ?? "");
  const statement = { ...header, records: records.length, head: records.at(-1)?.hash };
  return Promise.all([
    checkSeed(seed, events),
    checkDraws(await chanceKey(seed, events), records),
    ...(await checkReveals(events)),
    ...(await checkOwnSignatures(header.game, records)),
    checkChain(records),
    checkSignature(statement, closing, keys),
    ...(closing.words ? [checkWords(closing.words)] : []),
    ...(seen ? [checkSeen(records, seen)] : []),
  ]);
}

/** @param {BufferSource} seed @param {Api["Event"][]} events */
async function checkSeed(seed, events) {
  const holds = hex(await sha256(seed)) === events.find((event) => event.type === "game_created")?.commitment;
  return { holds, text: `The seed is ${holds ? "" : "not "}the one promised before the first move.` };
}

/** @param {BufferSource} seed @param {Api["Event"][]} events */
async function chanceKey(seed, events) {
  const entropy = Array(events.find((event) => event.type === "game_created")?.seats).fill("");
  for (const event of events) {
    if (event.type === "seat_taken") entropy[event.seat] = event.entropy;
    if (event.type === "entropy_revealed") entropy[event.seat] = event.value;
  }
  const digests = await Promise.all(entropy.map((text) => sha256(utf8(text))));
  const message = Uint8Array.from([utf8("chance:"), ...digests].flatMap((part) => [...part]));
  return hmacKey(await crypto.subtle.sign("HMAC", await hmacKey(seed), message));
}

/** @param {CryptoKey} key @param {number} n @param {number} among */
async function nthValue(key, n, among) {
  for (let attempt = 0; ; attempt++) {
    const word = new DataView(await crypto.subtle.sign("HMAC", key, utf8(`${n}:${attempt}`))).getUint32(0);
    if (word < 2 ** 32 - (2 ** 32 % among)) return word % among;
  }
}

/** @param {CryptoKey} key @param {OpenRecord[]} records */
async function checkDraws(key, records) {
  let [drawn, dice, scripted] = [0, 0, 0];
  for (const record of records) {
    const failure = { holds: false, text: `The luck in record ${record.seq} does not follow from the seed.` };
    for (const draw of record.inputs.draws) {
      if (draw.scripted) scripted++;
      else if (draw.value !== (await nthValue(key, drawn++, draw.among))) return failure;
      else if (draw.what === "dice") dice++;
    }
    if (!showsDiceAsDrawn(record)) return failure;
  }
  const others = counted(drawn - dice, dice ? "other draw" : "draw");
  const kinds = dice ? `${counted(dice, "die throw")} and ${others}` : others;
  const aside = scripted ? ` A scenario fixed ${scripted} more.` : "";
  const outcome = drawn
    ? `Worked out again from the seed, ${kinds} came out the same.`
    : "Nothing was left to chance.";
  return { holds: true, text: outcome + aside };
}

/** @param {OpenRecord} record */
function showsDiceAsDrawn({ inputs, events }) {
  const thrown = inputs.draws.filter((draw) => draw.what === "dice").map((draw) => draw.value + 1);
  const shown = events.flatMap((event) => (event.type === "dice_rolled" ? event.dice : []));
  return shown.every((die) => thrown.splice(0, thrown.indexOf(die) + 1).length > 0);
}

/** @param {OpenRecord[]} records */
async function checkChain(records) {
  const sealed = (/** @type {object} */ part) => ("salt" in part ? digest(part) : part);
  let previous = null;
  for (const { hash, ...record } of records) {
    const [command, inputs, ...events] = await Promise.all(
      [record.command, record.inputs, ...record.events].map(sealed),
    );
    if (hash !== (await digest({ ...record, command, inputs, events, previous }))) {
      return { holds: false, text: `Record ${record.seq} does not match its hash.` };
    }
    previous = hash;
  }
  return { holds: true, text: `All ${counted(records.length, "record")} are chained by their hashes.` };
}

/** @param {Record<string, {salt: string, text: string}>} words */
async function checkWords(words) {
  const made = await Promise.all(Object.values(words).map(digest));
  const holds = Object.keys(words).every((given, index) => given === `#${made[index].slice(0, 39)}`);
  return { holds, text: `The names and messages are ${holds ? "" : "not "}those that were typed.` };
}

/** @param {object} statement @param {{key: string, signature: string}} closing @param {string[]} keys */
async function checkSignature(statement, { key, signature }, keys) {
  const holds = (await isSigned(statement, key, signature)) && keys.includes(key);
  return { holds, text: `The log is ${holds ? "" : "not "}signed with this server’s key.` };
}

/** @param {OpenRecord[]} records @param {{seq: number, hash: string}} seen */
function checkSeen(records, { seq, hash }) {
  const holds = records[seq - 1]?.hash === hash;
  return {
    holds,
    text: `Up to record ${seq}, it is ${holds ? "" : "not "}the game that this browser saw being played.`,
  };
}
