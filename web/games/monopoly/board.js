import { unseen } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { badge, icon, seatStyle } from "../../ui/icons.js";
import { walkingTo } from "../../ui/motion.js";
import { range } from "../../ui/words.js";
import { buildings, describeDeed, openSquare, squareIcon } from "./deed.js";
import { deedAt, groupStyle } from "./estate.js";
import { marksOn } from "./marks.js";
import { squareName } from "./vocabulary.js";
import { money, worded } from "./wording.js";

const [SQUARES, SIDE, JAIL] = [40, 10, 10];
const SIDES = ["south", "west", "north", "east"];
/** How many squares wide a corner is. The stylesheet's grid agrees. */
const CORNER = 1.55;
const [LONGEST_WALK, LONGEST_RETREAT] = [24, 3];

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, PageUp: SIDE, PageDown: -SIDE };

/** Column and row, from 0 at the top left. @param {number} square */
function cellOf(square) {
  const along = square % SIDE;
  return [
    [SIDE - along, SIDE],
    [0, SIDE - along],
    [along, 0],
    [SIDE, along],
  ][Math.floor(square / SIDE)];
}

/** @param {MonopolyTable} table */
export function board(table) {
  const cursor = table.draft("board", () => ({ square: 0 }));
  /** The board is one tab stop, and the arrow keys go round it. @param {KeyboardEvent} event */
  function step(event) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    cursor.square = (cursor.square + ARROWS[event.key] + SQUARES) % SQUARES;
    document.getElementById(`square-${cursor.square}`)?.focus();
  }
  return h(
    "div.board",
    {
      role: "group",
      "aria-label": "Squares: use the arrow keys",
      onkeydown: step,
      class: { picking: table.picker?.squares.length },
    },
    table.rules.board.map((square) => squareButton(table, square, cursor)),
    table.view.state.players.map((player, seat) => !player.bankrupt && token(table, seat)),
  );
}

/** @param {MonopolyTable} table @param {Api["MonopolySquare"]} square @param {{square: number}} cursor */
function squareButton(table, square, cursor) {
  const { index, kind, price, tax } = square;
  const { picker, view } = table;
  const deed = deedAt(view.state, index);
  const owner = deed?.owner ?? null;
  const marks = marksOn(table, index);
  const [column, row] = cellOf(index);
  const isPickable = picker?.squares.includes(index);
  const here = view.state.players.flatMap((player, seat) =>
    player.position === index && !player.bankrupt
      ? `${table.name(seat)} is ${player.in_jail ? worded(table, "in Jail") : "here"}`
      : [],
  );
  const facts = [
    squareName(table, index),
    deed && describeDeed(table, deed),
    ...marks.map(({ text }) => text),
    ...here,
  ];
  return h(
    `button.square.${kind}.${index % SIDE ? SIDES[Math.floor(index / SIDE)] : "corner"}`,
    {
      type: "button",
      "data-repeats": true,
      id: `square-${index}`,
      tabindex: index === cursor.square ? 0 : -1,
      class: { owned: owner !== null, mortgaged: deed?.mortgaged, pickable: isPickable },
      style: {
        "grid-area": `${row + 1} / ${column + 1}`,
        ...groupStyle(table.rules, square),
        ...(owner !== null && seatStyle(owner)),
      },

      "aria-pressed": isPickable ? picker?.chosen.includes(index) : undefined,
      onclick() {
        cursor.square = index;
        if (isPickable) picker?.pick(index);
        else openSquare(table, index);
      },
    },
    unseen(facts.filter(Boolean).join(". ")),
    kind === "street" && h("span.band", buildings(deed?.buildings ?? 0)),
    h(
      "span.face",
      { "aria-hidden": true },
      h(
        "span.name",
        { class: { brief: square.name.length <= 3, lengthy: isLengthy(square) } },
        shortName(square),
      ),
      kind === "street" ? h("span.initials", initials(table, square)) : icon(squareIcon(square)),
      price + tax > 0 && h("span.price", deed?.mortgaged ? "Mortgaged" : money(table, price + tax)),
      h(
        "span.marks",
        marks.map((mark) =>
          h("span.mark", { style: seatStyle(mark.seat), title: mark.text }, icon(mark.icon)),
        ),
      ),
    ),
    owner !== null && h("span.owner", badge(owner)),
  );
}

/** Whether a corner's name needs smaller letters. @param {Api["MonopolySquare"]} square */
const isLengthy = (square) => shortName(square).length > (square.index === JAIL ? 6 : 14);

/** A long word may break at a soft hyphen. @param {Api["MonopolySquare"]} square */
const shortName = ({ name }) =>
  name
    .replace(/ (Avenue|Railroad|Company|Station)$|, Islington$|(?<=St\. .*) Place$| \/.*/, "")
    .replace(/(\p{L}{7})(?=\p{L}{4})/gu, "$1\u00ad");

/**
 * A street's first three letters or, where another's are the same, its first and the two at which they part.
 * @param {MonopolyTable} table @param {Api["MonopolySquare"]} square
 */
function initials({ rules: { board } }, square) {
  const own = letters(square);
  const partings = board
    .filter(({ kind }) => kind === "street")
    .map(letters)
    .map((other) => own.findIndex((letter, at) => letter !== other[at]));
  const parting = Math.max(...partings);
  return (parting < 3 ? own.slice(0, 3) : [own[0], ...own.slice(parting, parting + 2)]).join("");
}

/** @param {Api["MonopolySquare"]} square */
const letters = ({ name }) => [...name.replace(/^(St\.|The) |\s/g, "")];

/**
 * Where a token stands, as percentages.
 * @param {number} square @param {number} [across] @param {number} [down]
 */
function spot(square, across = 0, down = 0) {
  const outwards = square % SIDE ? 0.26 : 0;
  const middle = (/** @type {number} */ cell) =>
    cell === 0
      ? CORNER / 2 - outwards
      : cell === SIDE
        ? 1.5 * CORNER + SIDE - 1 + outwards
        : CORNER + cell - 0.5;
  const percent = (/** @type {number} */ at) => `${(100 * at) / (2 * CORNER + SIDE - 1)}%`;
  const [column, row] = cellOf(square);
  const belowName = row === SIDE ? 0.08 : row === 0 ? 0.2 : 0.12;
  return { left: percent(middle(column) + across), top: percent(middle(row) + down + belowName) };
}

/** Tokens that share a square stand in a ring. @param {MonopolyTable} table @param {number} seat */
function standingPlace({ view: { state } }, seat) {
  const me = state.players[seat];
  const crowd = state.players.filter(
    (each) => !each.bankrupt && each.position === me.position && each.in_jail === me.in_jail,
  );
  const radius = crowd.length === 1 ? 0 : Math.min(0.14 + 0.04 * crowd.length, 0.36);
  const angle = (2 * Math.PI * crowd.indexOf(me)) / crowd.length + Math.PI / 4;
  const inwards = me.position === JAIL ? (me.in_jail ? 0.24 : -0.36) : 0;
  return spot(me.position, inwards + radius * Math.cos(angle), radius * Math.sin(angle) - inwards);
}

/** @param {MonopolyTable} table @param {number} seat */
function token(table, seat) {
  const { players, turn } = table.view.state;
  const { position, in_jail } = players[seat];
  const place = standingPlace(table, seat);
  /** @param {number} from */
  function route(from) {
    const ahead = (position - from + SQUARES) % SQUARES;
    const steps = SQUARES - ahead <= LONGEST_RETREAT ? ahead - SQUARES : ahead;
    if (in_jail || steps > LONGEST_WALK) return [spot(from), place];
    return [
      ...range(Math.abs(steps)).map((n) => spot((from + n * Math.sign(steps) + SQUARES) % SQUARES)),
      place,
    ];
  }
  return h(
    "span.token",
    { class: { current: turn.seat === seat }, style: place, drawn: walkingTo(position, route) },
    badge(seat),
  );
}
