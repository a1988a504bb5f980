const OPENING_RECORDS = 300;
const PAGE = 1000;

/** The records that have been fetched: the latest ones, and the earlier ones once they are wanted. */
export class Log {
  /** @type {Map<number, LogRecord>} */
  #records = new Map();
  #first = 0;
  /** Every record from `#first` to this one is here. */
  #last = 0;

  /** @param {import("../client/api.js").GameClient} client @param {(events: LogRecord["events"]) => void} reword */
  constructor(client, reword) {
    this.reword = reword;
    this.client = client;
  }

  /** @param {number} seq */
  get(seq) {
    return this.#records.get(seq);
  }

  /** Up to `count` records, ending with record `seq`. @param {number} seq @param {number} count */
  ending(seq, count) {
    return Array.from({ length: count }, (_, index) => this.get(seq - count + 1 + index) ?? []).flat();
  }

  /** @param {LogRecord} record */
  add(record) {
    this.reword(record.events);
    this.#records.set(record.seq, record);
    while (this.#records.has(this.#last + 1)) this.#last++;
  }

  /** @param {number} seq */
  async catchUp(seq) {
    const isOpening = !this.#first;
    if (isOpening) {
      this.#first = Math.max(seq - OPENING_RECORDS, 1);
      this.#last = this.#first - 1;
    }
    const missed = await this.#fetch(this.#last + 1, seq);
    if (!isOpening && missed.some(recastsThePast)) await this.refresh();
  }

  /** @param {number} seq */
  async reachBack(seq) {
    if (seq >= this.#first) return;
    const first = Math.max(Math.min(seq, this.#first - OPENING_RECORDS), 1);
    await this.#fetch(first, this.#first - 1);
    this.#first = Math.min(first, this.#first);
  }

  refresh() {
    return this.#fetch(this.#first, this.#last);
  }

  /** @param {number} first @param {number} last */
  async #fetch(first, last) {
    const fetched = [];
    for (let after = first - 1; after < last; after += PAGE) {
      const { records } = await this.client.records(after, Math.min(PAGE, last - after));
      for (const record of records) this.add(record);
      fetched.push(...records);
    }
    return fetched;
  }
}

/**
 * An undo changes which records are marked `undone`, and the end opens their secrets.
 * @param {LogRecord} record
 */
export const recastsThePast = (record) =>
  record.events.some(({ type }) => type === "undone" || type === "game_finished");
