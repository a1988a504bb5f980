import { Problem, sleep } from "../client/http.js";
import { readStream } from "../client/stream.js";
import { redraw } from "../ui/dom.js";
import { mayStream, takeTurns } from "./turns.js";

const LONGEST_WAIT = 5000;
const POLL_MILLISECONDS = 2000;

/**
 * Keep the table up to date until the game is finished or `closed` fires. Throws if the server turns us away.
 * @param {Table} table @param {AbortSignal} closed
 */
export async function follow(table, closed) {
  let line = new AbortController();
  let wait = 0;
  closed.addEventListener("abort", () => line.abort());
  addEventListener("offline", () => line.abort(), { signal: closed });
  takeTurns(() => line.abort(), closed);

  while (!closed.aborted) {
    line = new AbortController();
    try {
      const view = wait ? await table.client.view() : table.live;
      await table.log.catchUp(view.seq);
      table.update(view);
      table.isConnected = true;
      wait = 0;
      redraw();
      if (view.status === "finished") return;
      if (mayStream()) await stream(table, view.seq, line);
      else await sleep(POLL_MILLISECONDS);
    } catch (error) {
      if (error instanceof Problem && !error.isPassing) throw error;
      table.isConnected = line.signal.aborted && !mayStream() && navigator.onLine;
      redraw();
    }
    wait = Math.min(2 * wait || 250, LONGEST_WAIT);
    await sleep(wait);
  }
}

/** @param {Table} table @param {number} after @param {AbortController} line */
const stream = (table, after, line) =>
  readStream(table.client, after, line, (record, view) => {
    table.receive(record, view);
    table.feed.brought(record.seq);
  }).finally(() => table.feed.stopped());
