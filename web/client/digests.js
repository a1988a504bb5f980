// The browser's own cryptography, which it lends only to pages on HTTPS or localhost.

import { hex } from "./http.js";

/** @param {string} text */
export const utf8 = (text) => new TextEncoder().encode(text);

/** @param {string} text */
export const fromHex = (text) =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));

/** @param {BufferSource} data */
export const sha256 = async (data) => new Uint8Array(await crypto.subtle.digest("SHA-256", data));

/** @param {unknown} value */
export const digest = async (value) => hex(await sha256(utf8(canonical(value))));

/** RFC 8785. @param {unknown} value @returns {string} */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (!value || typeof value !== "object") return JSON.stringify(value);
  const members = Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1));
  return `{${members.map(([key, each]) => `${JSON.stringify(key)}:${canonical(each)}`)}}`;
}

/** @param {unknown} statement @param {string} key @param {string} signature */
export async function isSigned(statement, key, signature) {
  const publicKey = await crypto.subtle.importKey("raw", fromHex(key), "Ed25519", false, ["verify"]);
  return crypto.subtle.verify("Ed25519", publicKey, fromHex(signature), utf8(canonical(statement)));
}
