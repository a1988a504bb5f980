// Server-Sent Events, read with `fetch`.
// `EventSource` hides heartbeats, so it cannot tell a dead line from a quiet one.

import { applyPatch } from "./patches.js";

const SILENCE_MILLISECONDS = 45_000;

/**
 * Returns when the server ends the stream. Throws if it breaks, falls silent or is cancelled.
 * @param {import("./api.js").GameClient} client
 * @param {number} after
 * @param {AbortController} line
 * @param {(record: LogRecord, view: View) => void} receive
 */
export async function readStream(client, after, line, receive) {
  const watch = () => setTimeout(() => line.abort(), SILENCE_MILLISECONDS);
  let watchdog = watch();
  /** Each stream starts with a whole view. The table gets copies, which it may keep and reword. @type {View} */
  let view;
  /** @param {Api["StreamMessage"]} message */
  function take({ game, patch = [], ...record }) {
    view = game ?? view;
    applyPatch(view, patch);
    receive(record, structuredClone(view));
  }
  /** @type {ReadableStreamDefaultReader<string> | undefined} */
  let reader;
  try {
    const { body } = await client.stream(after, line.signal);
    reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
      clearTimeout(watchdog);
      watchdog = watch();
      const lines = (unread + chunk.value).split("\n");
      unread = lines.pop() ?? "";
      for (const each of lines) if (each.startsWith("data:")) take(JSON.parse(each.slice("data:".length)));
    }
  } finally {
    clearTimeout(watchdog);
    reader?.cancel().catch(() => {});
  }
}
