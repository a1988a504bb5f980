// Beside the board: the story of the game, the chat and the replay.

import { lookAt, replay } from "../replay/timeline.js";
import { button, iconButton, select, textInput, unseen } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { chatLog, latestNews, messagesAfter, story } from "./story.js";

const TABS = { Story: story, Chat: chatLog, Replay: replay };
const NAMES = /** @type {(keyof typeof TABS)[]} */ (Object.keys(TABS));

/** @param {Table} table */
export const journalState = (table) =>
  table.draft("journal", () => ({ tab: NAMES[0], read: table.live.seq }));

/** @param {Table} table */
export function journal(table) {
  const state = journalState(table);
  if (state.tab === "Chat") state.read = table.live.seq;
  const unread = messagesAfter(table, state.read);

  /** @param {keyof typeof TABS} tab */
  function open(tab) {
    state.tab = tab;
    if (tab !== "Replay") lookAt(table, null);
    document.getElementById(`tab-${tab}`)?.focus();
  }
  /** @param {KeyboardEvent} event */
  function step({ key }) {
    const move = { ArrowRight: 1, ArrowLeft: NAMES.length - 1 }[key];
    if (move) open(NAMES[(NAMES.indexOf(state.tab) + move) % NAMES.length]);
  }
  const tabs = NAMES.map((tab) =>
    button(
      [tab, tab === "Chat" && unread > 0 && h("span.count", unread, unseen(" unread"))],
      () => open(tab),
      {
        id: `tab-${tab}`,
        role: "tab",
        "aria-selected": tab === state.tab,
        tabindex: tab === state.tab ? 0 : -1,
      },
    ),
  );
  return h(
    "section.journal.panel",
    { "aria-label": "Journal" },
    h("div.tabs", { role: "tablist", onkeydown: step }, tabs),
    h(
      "div.tab",
      { key: state.tab, role: "tabpanel", "aria-labelledby": `tab-${state.tab}` },
      TABS[state.tab](table),
    ),
    state.tab !== "Replay" && chatForm(table),
    h("p.unseen", { "aria-live": "polite" }, latestNews(table)),
  );
}

/** @param {Table} table */
function chatForm(table) {
  const { you, status } = table.live;
  if (!you.length || status === "finished") return null;
  const draft = table.draft("chat", () => ({ text: "", seat: you[0] }));
  async function say() {
    const text = draft.text.trim();
    if (!text) return;
    // By the time that the server replies, the next line may be half typed.
    draft.text = "";
    if (!(await table.send({ type: "chat", text, as: draft.seat })))
      draft.text = `${text} ${draft.text}`.trim();
  }
  const speakers = you.map((seat) => /** @type {[number, string]} */ ([seat, table.name(seat)]));
  return h(
    "form.chat-form",
    { onsubmit: say },
    you.length > 1 &&
      select(speakers, draft.seat, (seat) => Object.assign(draft, { seat }), { "aria-label": "Speak as" }),
    textInput(draft.text, (text) => Object.assign(draft, { text }), {
      "aria-label": "Message",
      placeholder: "Message…",
      maxlength: 500,
    }),
    iconButton("send", "Send", undefined, { type: "submit" }),
  );
}
