// Checks a finished export against docs/export.md: the hashes, the seed, every draw, and all signatures.
// It needs only Node.js, and shares no code with the server.  Usage: node verify.mjs FILE [KEY]
import { createHash, createHmac, createPublicKey, verify } from "node:crypto";
import { readFileSync } from "node:fs";
import process from "node:process";

const sha256 = (data) => createHash("sha256").update(data).digest();
const hmac = (key, data) => createHmac("sha256", key).update(data).digest();
const digest = (value) => sha256(canonical(value)).toString("hex");

// RFC 8785 is JSON.stringify with sorted keys.
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const members = Object.keys(value).sort().map((key) => `${JSON.stringify(key)}:${canonical(value[key])}`);
  return `{${members}}`;
}

function sealed(part) {
  if (part.type === "secret") return part.digest;
  return "salt" in part ? digest(part) : part;
}

function nthValue(key, n, among) {
  for (let attempt = 0; ; attempt++) {
    const word = hmac(key, `${n}:${attempt}`).readUInt32BE(0);
    if (word < 2 ** 32 - (2 ** 32 % among)) return word % among;
  }
}

function isSigned(statement, key, signature) {
  const jwk = { kty: "OKP", crv: "Ed25519", x: Buffer.from(key, "hex").toString("base64url") };
  return verify(null, Buffer.from(canonical(statement)), createPublicKey({ key: jwk, format: "jwk" }), Buffer.from(signature, "hex"));
}

// Whether `whole` has all that `part` has. Only the rules know that the rest are defaults.
function within(part, whole) {
  if (part === null || typeof part !== "object") return part === whole;
  return (!Array.isArray(part) || part.length === whole?.length) && Object.keys(part).every((key) => within(part[key], whole?.[key]));
}

function insist(holds, complaint) {
  if (holds) return;
  process.stdout.write(`${complaint}\n`);
  process.exit(1);
}

const [header, ...records] = readFileSync(process.argv[2], "utf8").trim().split("\n").map((line) => JSON.parse(line));
const closing = records.pop();
const events = records.flatMap((record) => record.events);
const [created] = events;

const seed = Buffer.from(events.at(-1).seed, "hex");
insist(sha256(seed).toString("hex") === created.commitment, "the seed is not the one committed to");

const entropy = Array(created.seats).fill("");
const promised = [];
const notes = [];
let isFull = false;
for (const { type, seat, ...event } of events) {
  if (["seat_taken", "seat_left", "entropy_committed"].includes(type)) insist(!isFull, `seat ${seat} changed once all were taken`);
  if (type === "seat_taken") [entropy[seat], promised[seat]] = [event.entropy, null];
  if (type === "entropy_committed") promised[seat] = event.commitment;
  if (type === "reveals_asked") isFull = true;
  if (type === "entropy_revealed") {
    const kept = isFull && sha256(Buffer.from(event.value, "hex")).toString("hex") === promised[seat];
    insist(kept, `seat ${seat} revealed what it had not committed to`);
    [entropy[seat], promised[seat]] = [event.value, null];
  }
}
if (events.some(({ type }) => type === "game_started")) promised.forEach((each, seat) => each && notes.push(`seat ${seat} is unrevealed`));
const chanceKey = hmac(seed, Buffer.concat([Buffer.from("chance:"), ...entropy.map(sha256)]));

const SERVERS = ["create", "join", "replace_token", "timeout", "extend", "abandon"];
const TABLES = ["chat", "standing_answer", "leave", "hand_to_bot", "undo", "dispute", "pause", "resume", "vote", "replace_seat", "reveal"];
const seats = Array.from({ length: created.seats }, () => ({}));

function checkSender({ seq, seat, holding, prompt, command: { signature, salt, ...command } }) {
  const senders = SERVERS.includes(command.type) ? [] : holding.length ? holding : [seat];
  const keyed = senders.filter((each) => seats[each]?.key);
  if (!signature) {
    const byStandIn = seats[seat]?.bot && !holding.length && !TABLES.includes(command.type);
    return insist(!keyed.length || command.type === "rekey" || byStandIn, `record ${seq}: it is not signed`);
  }
  const { counter, after, value, prompt: named = null, command: sent = command, repeat = 0 } = signature;
  const signer = seats[signature.seat];
  insist(keyed.includes(signature.seat) && keyed.every((each) => seats[each].key === signer.key), `record ${seq}: wrong signer`);
  if (repeat) {
    const follows = signer.seq === seq - 1 && signer.value === value && signer.repeat === repeat - 1;
    insist(follows && repeat < sent.count, `record ${seq}: it is not a repeat`);
  } else {
    const opener = prompt ? Number.parseInt(prompt.slice(1), 10) : 0;
    const earliest = Math.max(signer.since, opener, named && named === prompt ? 0 : seq - 50);
    const fits = !named || named === prompt || holding.length;
    insist(counter === signer.counter + 1, `record ${seq}: wrong counter`);
    insist(fits && earliest <= after && after < seq, `record ${seq}: it was signed for another place`);
  }
  const statement = { game: header.game, seat: signature.seat, counter, prompt: named, after: records[after - 1]?.hash, command: sent };
  insist(within(command, sent) && isSigned(statement, signer.key, value), `record ${seq}: wrong seat signature`);
  Object.assign(signer, { counter, seq, value, repeat });
}

function followSeats({ seq, command, events }) {
  for (const { type, seat, ...event } of events) {
    const handedOver = (type === "guest_seated" || (type === "seat_handed" && event.bot)) && seats[seat].key;
    const consented = command.signature?.seat === seat && ["rekey", "hand_to_bot"].includes(command.type);
    if ((handedOver || type === "key_changed") && !consented) notes.push(`seat ${seat} is rekeyed`);
    if (["seat_taken", "seat_left", "guest_seated"].includes(type)) seats[seat] = {};
    if (type === "seat_handed") seats[seat].bot = event.bot;
    if (type === "key_registered" || type === "key_changed") {
      seats[seat] = { bot: seats[seat].bot, key: event.key, since: seq, counter: 0 };
      notes.push(`seat ${seat} has key ${event.key}`);
    }
  }
}

let previous = null;
let drawn = 0;
for (const [index, { hash, ...record }] of records.entries()) {
  const { seq, command, events, inputs } = record;
  const body = { ...record, command: sealed(command), events: events.map(sealed), inputs: sealed(inputs), previous };
  insist(seq === index + 1 && digest(body) === hash, `record ${index + 1}: wrong hash`);
  previous = hash;
  checkSender(record);
  followSeats(record);

  for (const { what, among, value, scripted } of inputs.draws) {
    const fair = scripted ? created.scripted : value === nthValue(chanceKey, drawn++, among);
    insist(fair && (what !== "dice" || among === 6), `record ${seq}: a draw is not from the seed`);
  }
  const thrown = inputs.draws.filter((draw) => draw.what === "dice").map((draw) => draw.value + 1);
  for (const die of events.filter((event) => event.type === "dice_rolled").flatMap((event) => event.dice)) {
    insist(thrown.splice(0, thrown.indexOf(die) + 1).length, `record ${seq}: a die was not drawn`);
  }
}

for (const [stoodFor, word] of Object.entries(closing.words ?? {})) {
  insist(stoodFor === `#${digest(word).slice(0, 39)}`, "some words do not match their digest");
}

const statement = { ...header, records: records.length, head: previous };
insist(isSigned(statement, closing.key, closing.signature), "wrong signature");
insist(closing.key === (process.argv[3] ?? closing.key), "signed by another key");

process.stdout.write(`valid: ${records.length} records, ${drawn} draws, signed by ${closing.key}\n`);
for (const note of notes) process.stdout.write(`${note}\n`);
