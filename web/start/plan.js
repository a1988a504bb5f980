// The game that the start page is putting together, and the request that opens it.

import { recall } from "../client/memory.js";
import { range } from "../ui/words.js";
import { boardOption } from "./board.js";

/**
 * @typedef {{who: "here" | "invited" | "standard" | "random", name: string, powers: string[]}} PlannedSeat
 * @typedef {`${"turn" | "answer" | "interval" | "time_bank" | "absence"}_seconds`} Clock
 */

const BOT_NAMES = ["Abacus", "Ledger", "Tally", "Penny", "Margin", "Escrow", "Ditto", "Quorum"];

/** @type {[PlannedSeat["who"], string][]} */
export const SITTERS = [
  ["here", "On this screen"],
  ["invited", "Invite a friend"],
  ["standard", "Bot"],
  ["random", "Reckless bot"],
];

/** @param {PlannedSeat["who"]} who @param {string} name */
export function seatRequest(who, name) {
  if (who === "invited") return {};
  return who === "here" ? { name } : { name, bot: who };
}

export class Plan {
  /** Why the server would not open it. */
  refusal = "";
  /** @type {"none" | "quick" | "standard" | "post"} */
  clocks = "none";
  /** Those that are given override the preset. @type {Partial<Record<Clock, number>>} */
  seconds = {};
  /** @type {number | undefined} */
  rounds;
  /** @type {number | undefined} */
  minutes;
  /** Only those that are chosen. @type {Api["MonopolyHouseRules"]} */
  houseRules = {};
  botMilliseconds = 600;
  isPublic = false;
  hasArbiter = false;
  /** @type {"random" | "balanced" | "pool" | "chosen"} */
  dealing = "random";
  /** @type {string[]} */
  pool = [];
  tradesPowers = false;
  /** @type {import("./board.js").PlannedBoard} */
  board = { base: "us", names: {}, currency: "" };
  /** @type {Pick<Api["MonopolyOptions"], "auction" | "min_raise">} */
  bidding = { auction: "open" };
  /** @type {Api["SorryOptions"]["ties"]} */
  ties = "luck";

  /** @param {Ruleset} rules */
  constructor(rules) {
    this.rules = rules;
    /** @type {PlannedSeat[]} */
    this.seats = [{ who: "here", name: recall("name") ?? "", powers: [] }];
    for (const _ of range(Math.min(Math.max(rules.min_seats, 3), rules.max_seats) - 1)) this.addSeat();
  }

  addSeat() {
    this.seats.push({ who: "standard", name: "", powers: [] });
  }

  /** For a seat whose name is left blank. @param {number} seat */
  usualName(seat) {
    return this.seats[seat].who === "here" ? `Player ${seat + 1}` : BOT_NAMES[seat];
  }

  /** @returns {Api["CreateGame"]} */
  request() {
    const seats = this.seats.map(({ who, name }, seat) =>
      seatRequest(who, name.trim() || this.usualName(seat)),
    );
    const isAlone = this.seats.filter(({ who }) => who === "here" || who === "invited").length < 2;
    /** @type {Api["MonopolyOptions"]} */
    const options = {
      ...("clocks" in this.rules.options && { clocks: this.clocks }),
      ...this.seconds,
      bot_milliseconds: this.botMilliseconds,
      ...(isAlone && { closing_seconds: 0 }),
      max_rounds: this.rounds ?? null,
      max_minutes: this.minutes,
      visibility: this.isPublic ? "public" : "unlisted",
      arbiter: this.hasArbiter,
    };
    const { id: ruleset, version } = this.rules;
    const game = { version, seats };
    if ("editions" in this.rules)
      Object.assign(options, {
        board: boardOption(this.board),
        house_rules: this.houseRules,
        ...this.bidding,
      });
    if (ruleset === "powers-monopoly")
      return { ruleset, ...game, options: { ...options, ...this.#powers() } };
    if (ruleset === "sorry-democrat") return { ruleset, ...game, options: { ...options, ties: this.ties } };
    return { ruleset, ...game, options };
  }

  /** @returns {Api["MonopolyPowersOptions"]} */
  #powers() {
    return {
      power_trading: this.tradesPowers,
      pool: this.dealing === "pool" ? this.pool : undefined,
      deal:
        this.dealing === "chosen"
          ? this.seats.map((seat) => seat.powers)
          : this.dealing === "balanced"
            ? "balanced"
            : "random",
    };
  }
}
