import { plain, spoken } from "../ui/words.js";

const PATIENCE_MILLISECONDS = 30_000;
const RETRY_MILLISECONDS = [300, 1000, 3000];

/** "seats[0].name" is "Seat 1, name". @param {[string, string]} error */
function mistake([path, text]) {
  const parts = path.replace(/s?\[(\d+)\]/g, (_, index) => ` ${Number(index) + 1}`).split(".");
  return `${spoken(parts.filter((part) => part !== "options").join(", "))}: ${text}`;
}

/** A refusal from the server or, without `status`, no answer at all. */
export class Problem extends Error {
  /** @param {Partial<Api["Problem"]>} problem */
  constructor({ detail, code, status, errors }) {
    super(
      plain(
        errors ? Object.entries(errors).map(mistake).join(" ") : (detail ?? "The server cannot be reached."),
      ),
    );
    this.code = code;
    this.status = status;
  }

  get isPassing() {
    return !this.status || this.status === 429 || this.status >= 500;
  }
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Iterable<number>} bytes */
export const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => hex(crypto.getRandomValues(new Uint8Array(16)));

/**
 * Paths are relative, so the table also works behind a proxy's prefix.
 * @param {string} path @param {string | undefined} token @param {RequestInit} [init]
 */
export async function request(path, token, init = {}) {
  const headers = { ...init.headers, ...(token && { Authorization: `Bearer ${token}` }) };
  const response = await fetch(`v1/${path}`, { ...init, headers }).catch(() => null);
  if (!response) throw new Problem({});
  if (response.ok) return response;
  throw new Problem(await response.json().catch(() => ({ status: response.status })));
}

/** @param {string} path @param {string} [token] */
export const get = async (path, token) =>
  (await request(path, token, { signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) })).json();

/**
 * Every try carries the same key, so a request whose reply was lost is not carried out twice.
 * @param {string} path @param {unknown} body @param {string} [token] @param {Record<string, string>} [more] Headers.
 */
export async function post(path, body, token, more = {}) {
  const headers = { ...more, "Content-Type": "application/json", "Idempotency-Key": randomHex() };
  for (let tries = 0; ; tries++) {
    try {
      const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
      const response = await request(path, token, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
        signal,
      });
      return await response.json();
    } catch (error) {
      const isFinal = error instanceof Problem && error.status && error.status < 500;
      if (isFinal || tries === RETRY_MILLISECONDS.length) throw error;
      await sleep(RETRY_MILLISECONDS[tries]);
    }
  }
}
