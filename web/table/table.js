import { isOutdated, keep } from "../client/memory.js";
import { redraw } from "../ui/dom.js";
import { complain, dismissNotice, notify } from "../ui/overlays.js";
import { Changes } from "./changes.js";
import { Feed } from "./feed.js";
import { revealIfAsked, sendSigned } from "./keys.js";
import { Log, recastsThePast } from "./log.js";
import { namingPowers } from "./naming.js";

/**
 * An open game: what the server has said about it, and what the player is in the middle of.
 * @template {View} V @template {Ruleset} R
 */
export class Table {
  /** The position that the replay has gone back to. @type {V | null} */
  past = null;
  isConnected = true;
  isBusy = false;
  isClosed = false;
  changes = new Changes();
  feed = new Feed();
  /** Set afresh, at each redraw, by a form that wants squares. @type {Picker | null} */
  picker = null;
  /** @type {Map<string, unknown>} */
  #drafts = new Map();
  /** Every view is a little stale when it arrives, so the largest estimate is the best. */
  #serverAhead = -Infinity;

  /**
   * @param {import("../client/api.js").GameClient} client @param {V} view @param {R} rules
   * @param {import("../client/memory.js").Holding} [holding]
   */
  constructor(client, view, rules, holding) {
    this.client = client;
    this.live = view;
    this.rules = rules;
    /** The ruleset's own materials, which are the game's unless it has chosen another board. */
    this.usualRules = rules;
    this.holding = holding;
    this.namePowers = namingPowers(rules);
    this.log = new Log(client, this.namePowers);
    /** Where several people share the screen, secrets wait to be asked for. */
    this.showsSecrets = view.you.length < 2;
    this.update(view);
  }

  /** The position on the screen. */
  get view() {
    return this.past ?? this.live;
  }

  /** The questions that this screen can answer. */
  get prompts() {
    return this.past ? [] : this.live.prompts.filter((prompt) => prompt.options?.length);
  }

  /** Whether the game is waiting for this screen, which may be looking at the past. */
  get isAsked() {
    return this.live.prompts.some((prompt) => prompt.options?.length);
  }

  get actions() {
    return this.past ? [] : this.live.actions;
  }

  /** @param {Command["type"]} type */
  action(type) {
    return this.live.actions.find((action) => action.command.type === type);
  }

  /** @param {number | null} seat */
  name(seat) {
    if (seat === null) return "the Bank";
    const { name, label } = this.live.seats[seat] ?? {};
    return name ? label : `Seat ${seat + 1}`;
  }

  /** @param {number} seat */
  holds(seat) {
    return this.live.you.includes(seat);
  }

  /** By the server's clock. @param {string} deadline */
  secondsUntil(deadline) {
    return Math.max(Math.ceil((Date.parse(deadline) - Date.now() - this.#serverAhead) / 1000), 0);
  }

  /**
   * State that outlives a redraw, such as a half-filled form.
   * @template T @param {string} key @param {() => T} create @returns {T}
   */
  draft(key, create) {
    if (!this.#drafts.has(key)) this.#drafts.set(key, create());
    return /** @type {T} */ (this.#drafts.get(key));
  }

  /** @param {string} key */
  discard(key) {
    this.#drafts.delete(key);
  }

  /** Replies and the stream race each other, so the newer view wins. @param {View} view */
  update(view) {
    if (view.seq < this.live.seq) return;
    this.namePowers([
      ...view.prompts,
      ...view.prompts.flatMap(({ options }) => options ?? []),
      ...view.actions,
    ]);
    const records = this.log.ending(view.seq, view.seq - this.live.seq);
    const isOwnDoing = records.some(({ seat }) => typeof seat === "number" && this.holds(seat));
    this.changes.note(this.live, view, isOwnDoing);
    this.#tellSetbacks(records);
    this.live = /** @type {V} */ (view);
    this.#serverAhead = Math.max(this.#serverAhead, Date.parse(view.now) - Date.now());
    this.#noteVisit();
    revealIfAsked(this);
    redraw();
  }

  /** @param {LogRecord} record @param {View} [view] */
  receive(record, view) {
    if (!this.log.get(record.seq)) {
      this.log.add(record);
      if (recastsThePast(record)) this.log.refresh().then(redraw, complain);
    }
    if (view) this.update(view);
    redraw();
  }

  /** Whether the command was carried out. If not, the player is told why. @param {Command} command */
  async send(command) {
    if (this.isBusy) return false;
    this.isBusy = true;
    dismissNotice();
    try {
      const { record, game } = await sendSigned(this, command);
      this.receive(record, game ?? (await this.#viewUnlessStreamed(record.seq)));
      return true;
    } catch (error) {
      complain(error);
      return false;
    } finally {
      this.isBusy = false;
      redraw();
    }
  }

  /** The command has been carried out, so a failure here is the connection's to report. @param {number} seq */
  async #viewUnlessStreamed(seq) {
    await this.feed.reaching(seq);
    return this.live.seq < seq ? this.client.view().catch(() => undefined) : undefined;
  }

  /** A request of this screen's that came to nothing must not just vanish. @param {LogRecord[]} records */
  #tellSetbacks(records) {
    const { vote, you } = this.live;
    const setback = records
      .flatMap((record) => record.events)
      .findLast((event) =>
        event.type === "vote_closed"
          ? event.outcome !== "approved" && vote && this.holds(vote.seat)
          : event.type === "correction_settled" && !event.made && you.length,
      );
    if (setback) notify(setback.text);
  }

  #noteVisit() {
    const { holding, live } = this;
    if (!holding || this.isClosed || isOutdated(holding)) return;
    const players = live.seats.flatMap(({ name, label }) => (name ? label : []));
    const hash = live.status !== "finished" && this.log.get(live.seq)?.hash;
    holding.summary = { title: this.rules.name, players, status: live.status };
    holding.visited = Date.now();
    if (hash) holding.seen = { seq: live.seq, hash };
    keep(holding);
  }
}
