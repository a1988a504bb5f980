// The replay: any earlier position comes from the server, so the page needs no rules of its own.

import { visibleEvents } from "../table/story.js";
import { button, iconButton } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { complain } from "../ui/overlays.js";
import { number } from "../ui/words.js";
import { downloadExport, openAudit } from "./audit.js";
import { chart } from "./chart.js";
import { steps } from "./finding.js";
import { openFork } from "./fork.js";
import { openDispute, openUndo } from "./rewind.js";

const PLAYBACK_MILLISECONDS = 700;

/** `wanted` is null while the board shows the present. @param {Table} table */
const scrubbing = (table) =>
  table.draft("scrubbing", () => ({
    wanted: /** @type {number | null} */ (null),
    isFetching: false,
    player: 0,
  }));

/**
 * Show the position after a record or, with null, the present. A drag asks for one position at a time.
 * @param {Table} table @param {number | null} seq
 */
export async function lookAt(table, seq) {
  const state = scrubbing(table);
  state.wanted = seq !== null && seq < table.live.seq ? Math.max(seq, 1) : null;
  if (state.wanted === null) {
    table.past = null;
    stopPlayback(table);
  }
  if (state.isFetching) return;
  state.isFetching = true;
  try {
    while (state.wanted !== null && state.wanted !== table.past?.seq) {
      const [view] = await Promise.all([table.client.view(state.wanted), table.log.reachBack(state.wanted)]);
      if (state.wanted !== null) table.past = view;
      redraw();
    }
  } catch (error) {
    stopPlayback(table);
    complain(error);
  } finally {
    state.isFetching = false;
    redraw();
  }
}

/** @param {Table} table */
function stopPlayback(table) {
  const state = scrubbing(table);
  clearInterval(state.player);
  state.player = 0;
}

/** @param {Table} table */
function startPlayback(table) {
  const state = scrubbing(table);
  const advance = () => (table.isClosed ? stopPlayback(table) : lookAt(table, (state.wanted ?? 0) + 1));
  state.player = setInterval(advance, PLAYBACK_MILLISECONDS);
  advance();
}

/** @param {Table} table */
export function replay(table) {
  const state = scrubbing(table);
  const last = table.live.seq;
  const seq = state.wanted ?? last;
  const goTo = (/** @type {number} */ to) => () => void lookAt(table, to);
  return h(
    "div.replay.stack",
    // On a phone the timeline is pinned to the foot of the screen, to be seen together with the board.
    { drawn: (_, isNew) => isNew && scrollTo(0, 0) },
    h(
      "div.scrubber.stack",
      h("input", {
        type: "range",
        min: 1,
        max: last,
        value: seq,
        "aria-label": "Timeline",
        "aria-valuetext": `Record ${seq} of ${last}`,
        oninput: (event) => lookAt(table, event.target.valueAsNumber),
      }),
      h(
        "div.transport",
        iconButton("first", "First move", goTo(1)),
        iconButton("back", "Previous move", goTo(seq - 1)),
        state.player
          ? iconButton("pause", "Stop the replay", () => stopPlayback(table))
          : iconButton("play", "Play the replay", () => startPlayback(table)),
        iconButton("forward", "Next move", goTo(seq + 1)),
        iconButton("last", "Latest move", goTo(last)),
      ),
      remedies(table, table.view.seq),
    ),
    chart(table, seq, (to) => lookAt(table, to)),
    move(table, table.view.seq),
    h(
      "div.row.evidence",
      button([icon("download"), "Download"], () => downloadExport(table).catch(complain)),
      table.live.status === "finished" && button([icon("shield"), "Audit"], () => openAudit(table)),
    ),
  );
}

/** @param {Table} table @param {number} seq */
function remedies(table, seq) {
  const undo = /** @type {Schema | undefined} */ (table.action("undo")?.schema)?.properties?.to;
  const mayUndo = undo && (undo.minimum ?? 1) <= seq && seq <= (undo.maximum ?? 0);
  return h(
    "div.row",
    mayUndo && button([icon("undo"), "Undo to here"], () => openUndo(table, seq)),
    button([icon("flag"), table.action("dispute") ? "Dispute this" : "Check this"], () =>
      openDispute(table, seq),
    ),
    table.live.status === "finished" &&
      table.past?.status === "playing" &&
      button("Play on from here", () => openFork(table)),
  );
}

/** @param {Table} table @param {number} seq */
function move(table, seq) {
  const record = table.log.get(seq);
  return h(
    "section.move.stack",
    h("h2", `Record ${number(seq)} of ${number(table.live.seq)}`, record?.undone && h("span.tag", "Undone")),
    record && steps(table, visibleEvents(table, record)),
  );
}
