// A trade is a list of legs, each what one player gives another. Most have two.

import { person } from "../../table/people.js";
import {
  checkbox,
  iconButton,
  labelled,
  numberInput,
  quiet,
  reason,
  segmented,
  select,
  submit,
} from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { counted, spoken, toggled } from "../../ui/words.js";
import { deedChip } from "./deed.js";
import { deedAt, deedsOf } from "./estate.js";
import { money, worded } from "./wording.js";

/**
 * @typedef {{from: number, to: number, cash?: number, squares: number[], jail_cards: string[], powers: string[]}} Leg
 */

const RECENT_RECORDS = 200;

/** @param {number} from @param {number} to @returns {Leg} */
const emptyLeg = (from, to) => ({ from, to, squares: [], jail_cards: [], powers: [] });

/** @param {MonopolyTable} table @param {number} seat */
const draftOf = (table, seat) =>
  table.draft(`trade ${seat} ${table.live.state.turn.number}`, () => ({
    legs: /** @type {Leg[]} */ ([]),
    offer: 0,
  }));

/**
 * Deeds in a group where their owner has built cannot change hands.
 * @param {MonopolyTable} table @param {number} seat
 */
function tradable({ view, rules: { board } }, seat) {
  const deeds = deedsOf(view.state, seat);
  const built = deeds.filter((deed) => deed.buildings).map(({ square }) => board[square].group);
  return deeds.map(({ square }) => square).filter((square) => !built.includes(board[square].group));
}

/**
 * Start this seat's next offer from one that was made to it.
 * @param {MonopolyTable} table @param {number} seat @param {Api["MonopolyTransfer"][]} transfers
 */
export function reviseOffer(table, seat, transfers) {
  const legs = transfers.map(({ jail_cards = [], ...transfer }) => {
    const hand = table.live.state.players[transfer.from].jail_cards;
    const cards = typeof jail_cards === "number" ? hand.slice(0, jail_cards) : jail_cards;
    return { ...emptyLeg(transfer.from, transfer.to), ...transfer, jail_cards: cards };
  });
  if (legs.length === 1) legs.push(emptyLeg(legs[0].to, legs[0].from));
  draftOf(table, seat).legs = legs.sort(
    (one, other) => Number(other.from === seat) - Number(one.from === seat),
  );
}

/** What its giver can no longer give is not shown, so it must not stay ticked. @param {MonopolyTable} table @param {Leg} leg */
function dropWhatIsGone(table, leg) {
  const { jail_cards, powers } = table.view.state.players[leg.from];
  leg.squares = leg.squares.filter((square) => tradable(table, leg.from).includes(square));
  leg.jail_cards = leg.jail_cards.filter((card) => jail_cards.includes(card));
  leg.powers = leg.powers.filter((power) => powers.includes(power));
}

/** @param {MonopolyTable} table @param {number} offer */
const wentAhead = (table, offer) =>
  table.log
    .ending(table.live.seq, RECENT_RECORDS)
    .flatMap((record) => record.events)
    .some((event) => event.type === "offer_closed" && event.offer === offer && event.outcome === "traded");

/**
 * An offer stays in the form until it is taken up, so that a refused one can be improved.
 * @param {MonopolyTable} table @param {{prompt?: string, as?: number}} envelope @param {number} seat
 * @param {() => void} close
 */
export function tradingDesk(table, envelope, seat, close) {
  const { state } = table.view;
  const draft = draftOf(table, seat);
  const living = state.players.flatMap((player, each) => (player.bankrupt ? [] : each));
  const others = living.filter((each) => each !== seat);
  /** @param {number} partner */
  function tradeWith(partner) {
    const own = draft.legs.find(({ from }) => from === seat) ?? emptyLeg(seat, partner);
    draft.legs = [{ ...own, to: partner }, emptyLeg(partner, seat)];
  }
  if (draft.offer && wentAhead(table, draft.offer)) Object.assign(draft, { legs: [], offer: 0 });
  if (!draft.legs.length) tradeWith(others[0]);
  for (const leg of draft.legs) dropWhatIsGone(table, leg);
  const [first, second, third] = draft.legs;
  const isSimple = !third && first.from === seat && second.to === seat && first.to === second.from;
  const remove = (/** @type {Leg} */ leg) => third && (() => draft.legs.splice(draft.legs.indexOf(leg), 1));

  /** @param {number} square */
  function pick(square) {
    const owner = deedAt(state, square)?.owner ?? seat;
    if (isSimple && draft.legs.every(({ from }) => from !== owner)) tradeWith(owner);
    const leg = draft.legs.find(({ from }) => from === owner);
    if (leg) leg.squares = toggled(leg.squares, square);
  }
  table.picker ??= {
    squares: living.flatMap((each) => tradable(table, each)),
    chosen: draft.legs.flatMap(({ squares }) => squares),
    pick,
  };

  const transfers = draft.legs.filter(
    (leg) => leg.cash || [...leg.squares, ...leg.jail_cards, ...leg.powers].length,
  );
  async function propose() {
    if (!(await table.send({ type: "offer_trade", transfers, ...envelope }))) return;
    const events = table.log.ending(table.live.seq, RECENT_RECORDS).flatMap((record) => record.events);
    draft.offer =
      events
        .flatMap((event) => (event.type === "trade_offered" && event.seat === seat ? event.offer : []))
        .at(-1) ?? 0;
    close();
  }
  const objection = pointlessLeg(transfers);
  const newcomer = others.find((each) => draft.legs.every(({ from }) => from !== each)) ?? others[0];
  const partners = others.map((each) => /** @type {[number, Child]} */ ([each, person(table, each)]));
  return h(
    "form.stack",
    { onsubmit: propose },
    h("h2.desk-title", "Make an offer"),
    isSimple && others.length > 1 && segmented("Trade with", partners, draft.legs[0].to, tradeWith),
    h(
      "div.legs",
      draft.legs.map((leg) => legEditor(table, leg, isSimple ? [] : living, remove(leg))),
    ),
    interestNotes(table, transfers),
    reason(objection),
    h(
      "div.row.pinned",
      submit("Propose", { disabled: !transfers.length || Boolean(objection) }),
      others.length > 1 &&
        quiet([icon("plus"), "Third party"], () => draft.legs.push(emptyLeg(newcomer, seat))),
      quiet("Back", close),
    ),
  );
}

/**
 * @param {MonopolyTable} table @param {Leg} leg
 * @param {number[]} parties Who it can be changed to concern.
 * @param {() => unknown} [remove]
 */
function legEditor(table, leg, parties, remove) {
  const { state, options } = table.view;
  const named = parties.map((seat) => /** @type {[number, string]} */ ([seat, table.name(seat)]));
  const powers = state.powers.filter(
    ({ owner, holder, copy }) => owner === leg.from && holder === owner && !copy,
  );
  /** @template T @param {Child} label @param {T[]} chosen @param {T} item @param {keyof Leg} field */
  const offered = (label, chosen, item, field) =>
    checkbox(label, chosen.includes(item), () => Object.assign(leg, { [field]: toggled(chosen, item) }));
  return h(
    "fieldset.leg.stack",
    h("legend", person(table, leg.from), " gives"),
    parties.length > 0 &&
      h(
        "div.fields",
        labelled(
          "From",
          select(named, leg.from, (from) => Object.assign(leg, emptyLeg(from, leg.to))),
        ),
        labelled(
          "To",
          select(named, leg.to, (to) => Object.assign(leg, { to })),
        ),
        remove && iconButton("close", `Remove what ${table.name(leg.from)} gives`, remove),
      ),
    labelled(
      `Cash (has ${money(table, state.players[leg.from].cash)})`,
      numberInput(leg.cash, (cash) => Object.assign(leg, { cash }), { min: 0, placeholder: "0" }),
    ),
    h(
      "div.goods",
      tradable(table, leg.from).map((square) =>
        offered(deedChip(table, square), leg.squares, square, "squares"),
      ),
      state.players[leg.from].jail_cards.map((card) =>
        offered(worded(table, "Jail card"), leg.jail_cards, card, "jail_cards"),
      ),
      "power_trading" in options &&
        options.power_trading &&
        powers.map(({ id }) => offered([icon("zap"), spoken(id)], leg.powers, id, "powers")),
    ),
  );
}

/** @param {MonopolyTable} table @param {Api["MonopolyTransfer"][]} transfers */
export function terms(table, transfers) {
  const legs = transfers.map(({ from, to, cash, squares = [], jail_cards = 0, powers = [] }) => {
    const cards = typeof jail_cards === "number" ? jail_cards : jail_cards.length;
    const goods = [
      ...squares.map((square) => deedChip(table, square)),
      ...powers.map(spoken),
      cards > 0 && counted(cards, worded(table, "Jail card")),
      cash && h("strong", money(table, cash)),
    ];
    return h(
      "div.leg.stack",
      h("p.row", person(table, from), "gives", person(table, to)),
      h(
        "ul",
        goods.filter(Boolean).map((each) => h("li", each)),
      ),
    );
  });
  return [h("div.legs", legs), interestNotes(table, transfers)];
}

/** @param {{from: number, to: number}[]} transfers */
export const pointlessLeg = (transfers) =>
  transfers.some(({ from, to }) => from === to) && "Things must pass from one player to another.";

/** @param {MonopolyTable} table @param {{to: number, squares?: number[]}[]} transfers */
const interestNotes = (table, transfers) =>
  transfers.flatMap(({ to, squares = [] }) =>
    squares
      .filter((square) => deedAt(table.view.state, square)?.mortgaged)
      .map((square) => {
        const { name, price } = table.rules.board[square];
        const interest = money(table, Math.ceil(price / 2 / 10));
        return h(
          "p.soft",
          `${name} is mortgaged: on taking it, ${table.name(to)} owes the Bank 10% of the mortgage, ${interest}.`,
        );
      }),
  );
