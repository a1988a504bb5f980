// Checks a finished export against docs/export.md: the hashes, the seed, every draw and the signature.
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
for (const event of events) if (event.type === "seat_taken") entropy[event.seat] = event.entropy;
const chanceKey = hmac(seed, Buffer.concat([Buffer.from("chance:"), ...entropy.map(sha256)]));

let previous = null;
let drawn = 0;
for (const [index, { hash, ...record }] of records.entries()) {
  const { seq, command, events, inputs } = record;
  const body = { ...record, command: sealed(command), events: events.map(sealed), inputs: sealed(inputs), previous };
  insist(seq === index + 1 && digest(body) === hash, `record ${index + 1}: wrong hash`);
  previous = hash;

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
const jwk = { kty: "OKP", crv: "Ed25519", x: Buffer.from(closing.key, "hex").toString("base64url") };
const key = createPublicKey({ key: jwk, format: "jwk" });
insist(verify(null, Buffer.from(canonical(statement)), key, Buffer.from(closing.signature, "hex")), "wrong signature");
insist(closing.key === (process.argv[3] ?? closing.key), "signed by another key");

process.stdout.write(`valid: ${records.length} records, ${drawn} draws, signed by ${closing.key}\n`);
