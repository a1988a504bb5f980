// The log in sentences, which the server writes.

import { lookAt } from "../replay/timeline.js";
import { button, quiet } from "../ui/controls.js";
import { h, redraw } from "../ui/dom.js";
import { badge, seatStyle } from "../ui/icons.js";
import { complain } from "../ui/overlays.js";
import { journalState } from "./journal.js";
import { person } from "./people.js";
import { isMutedMessage, messageControl, unmuteButtons } from "./words.js";

const RECORDS_AT_A_TIME = 60;
const MESSAGES_AT_A_TIME = 20;
const CHAT_REACH = 1000;

/** Bookkeeping, which the replay shows and the story can do without. */
const UNTOLD = [
  "game_created",
  "token_replaced",
  "bills_counted",
  "need_and_lead_fixed",
  "card_discarded",
  "cards_seen",
  "course_laid",
  "secret",
  "standing_answers_changed",
  "interval_joined",
  "mortgage_dated",
];
const CHAPTERS = ["turn_began", "sorry_card_drawn", "run_started"];
const NOTABLE = ["zapped", "power_used", "went_bankrupt", "undone", "disputed", "game_ended", "run_ended"];

/** @param {Table} table @param {LogRecord} record */
export const visibleEvents = (table, record) =>
  record.events.filter(
    (event) => table.showsSecrets || table.live.status === "finished" || !("seen_by" in event),
  );

/** @param {Table} table @param {LogRecord} record */
export const toldEvents = (table, record) =>
  visibleEvents(table, record).filter(
    (event) => !UNTOLD.includes(event.type) && !isMutedMessage(table, event),
  );

/** For screen readers. @param {Table} table */
export function latestNews(table) {
  const record = table.log.get(table.live.seq);
  return [...(record ? toldEvents(table, record) : []), ...table.prompts.slice(0, 1)]
    .map(({ text }) => text)
    .join(" ");
}

/** @param {Table} table */
export function story(table) {
  const window = table.draft("story", () => ({ length: RECORDS_AT_A_TIME }));
  const records = table.log.ending(table.live.seq, window.length);
  return scroller("The story so far", [
    earlier(table, window),
    h(
      "ol.story",
      records.map((record) => entry(table, record)),
    ),
  ]);
}

/** @param {Table} table @param {number} reach How many records to look through. */
const messagesWithin = (table, reach) =>
  table.log.ending(table.live.seq, reach).flatMap((record) => {
    const said = toldEvents(table, record).find(
      (event) => event.type === "said" || event.type === "confided",
    );
    return said
      ? h("li", { key: record.seq }, message(table, said, messageControl(table, record.seq, said)))
      : [];
  });

/** It goes back by messages, however many moves lie between them. @param {Table} table */
export function chatLog(table) {
  const window = table.draft("chat log", () => ({ first: table.live.seq + 1, isOpen: false }));
  const shown = () => messagesWithin(table, table.live.seq - window.first + 1);
  async function extend() {
    const wanted = shown().length + MESSAGES_AT_A_TIME;
    while (window.first > 1 && shown().length < wanted && !table.isClosed) {
      const first = Math.max(window.first - CHAT_REACH, 1);
      await table.log.reachBack(first);
      window.first = first;
      redraw();
    }
  }
  if (!window.isOpen) extend().catch(complain);
  window.isOpen = true;
  const messages = shown();
  return scroller("Messages", [
    window.first > 1 && quiet("Show earlier", () => extend().catch(complain)),
    messages.length > 0
      ? h("ol.story", messages)
      : window.first === 1 && h("p.soft.empty", "Nobody has said anything yet."),
    unmuteButtons(table),
  ]);
}

/** How many messages others have sent since a record. @param {Table} table @param {number} seq */
export function messagesAfter(table, seq) {
  const events = table.log.ending(table.live.seq, table.live.seq - seq).flatMap((record) => record.events);
  return events.filter(
    (event) => event.type === "said" && !table.holds(event.seat) && !isMutedMessage(table, event),
  ).length;
}

/** @param {string} label @param {Child} content */
const scroller = (label, content) =>
  h("div.scroller", { tabindex: 0, role: "group", "aria-label": label }, h("div", content));

/** @param {Table} table @param {{length: number}} window */
function earlier(table, window) {
  const { seq } = table.live;
  function extend() {
    window.length += RECORDS_AT_A_TIME;
    return table.log.reachBack(seq - window.length).catch(complain);
  }
  return (seq > window.length || !table.log.get(1)) && quiet("Show earlier", extend);
}

/** @param {Table} table @param {Api["SaidEvent"] | Api["ConfidedEvent"]} said @param {Child} [control] */
const message = (table, { type, seat, message }, control) =>
  h(
    "div.message",
    { style: seatStyle(seat) },
    person(table, seat),
    type === "confided" && h("span.tag", "To the arbiter"),
    control,
    h("p", h("bdi", message)),
  );

/** @param {Table} table @param {LogRecord} record */
function entry(table, record) {
  const { seq, undone } = record;
  const events = toldEvents(table, record);
  if (!events.length) return null;
  if (events.length === 1 && events[0].type === "said")
    return h("li", { key: seq }, message(table, events[0]));
  function inspect() {
    journalState(table).tab = "Replay";
    return lookAt(table, seq);
  }
  const sentences = events.map((event) =>
    CHAPTERS.includes(event.type)
      ? h("span.chapter", event.type === "turn_began" && badge(event.seat), event.text)
      : h("span", { class: { notable: NOTABLE.includes(event.type) }, "data-event": event.type }, event.text),
  );
  return h(
    "li",
    { key: seq, class: { undone } },
    button([undone && h("span.tag", "Undone"), sentences], inspect, {
      title: `Record ${seq}: look back, undo or dispute`,
    }),
  );
}
