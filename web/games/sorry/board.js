// The board is 16 squares a side. Red's quarter is worked out once, and turned for the other colours.

import { h } from "../../ui/dom.js";
import { SEAT_SHAPES, seatStyle } from "../../ui/icons.js";
import { walkingTo } from "../../ui/motion.js";
import { range } from "../../ui/words.js";

/** @typedef {[number, number]} Point */

const SIDE = 15;
const [START_DEPTH, HOME_DEPTH, NEST_RADIUS] = [2.05, 7.05, 1.45];
const LONGEST_WALK = 16;

/** @param {Point} point @param {number} quarters @returns {Point} */
const turned = ([x, y], quarters) => (quarters ? turned([SIDE - y, x], quarters - 1) : [x, y]);

/** @param {number} square */
const onTrack = (square) => turned([square % SIDE, 0], Math.floor(square / SIDE));

/** @param {Point} point */
const moveTo = ([x, y]) => `translate(${x}px, ${y}px)`;

/**
 * @param {SorryTable["rules"]} rules @param {number} seat @param {number} pawn @param {number | null} progress
 * @returns {Point}
 */
function placeOf({ colours, home, safety_squares, track_squares }, seat, pawn, progress) {
  const [{ exit, safety_entry }] = colours;
  const [across, down] = [pawn % 2 ? 0.46 : -0.46, pawn < 2 ? -0.46 : 0.46];
  if (progress === null) return turned([exit + across, START_DEPTH + down], seat);
  if (progress === home) return turned([safety_entry + across, HOME_DEPTH + down], seat);
  const depth = progress - (home - safety_squares - 1);
  return depth > 0
    ? turned([safety_entry, depth], seat)
    : onTrack((colours[seat].exit + progress) % track_squares);
}

/** @param {SorryTable} table */
export function board(table) {
  const { rules, view } = table;
  return h(
    "svg.sorry-board",
    {
      viewBox: "-0.8 -0.8 16.6 16.6",
      role: "img",
      "aria-label": "The board. The scores say where each pawn is.",
    },
    range(rules.track_squares).map((square) => cell(onTrack(square))),
    rules.colours.map((colour) => quarter(rules, colour)),
    numbers(rules, view.state.last?.moves[0]?.seat ?? table.live.you[0] ?? 0),
    view.state.last?.moves.map((move) => trail(rules, move)),
    view.state.players.map(({ pawns }, seat) => pawns.map((at, pawn) => piece(rules, seat, pawn, at))),
  );
}

/**
 * Each colour counts squares from its own Start. These are the numbers of the seat that moved last.
 * @param {SorryTable["rules"]} rules @param {number} seat
 */
function numbers(rules, seat) {
  const labels = range(rules.home + 1, -1).map((progress) => {
    const [x, y] = placeOf(rules, seat, 0, progress);
    return h("text", { x, y: y + 0.12 }, progress);
  });
  return h("g.square-numbers", { style: seatStyle(seat) }, labels);
}

/** @param {Point} point */
const cell = ([x, y]) => h("rect.cell", { x: x - 0.46, y: y - 0.46, width: 0.92, height: 0.92, rx: 0.16 });

/** @param {SorryTable["rules"]} rules @param {Api["SorryColour"]} colour */
function quarter(rules, { seat, slides }) {
  const [{ exit, safety_entry }] = rules.colours;
  /** @param {string} name @param {number} across @param {number} depth */
  function nest(name, across, depth) {
    const [cx, cy] = turned([across, depth], seat);
    const [x, y] = turned([across, depth - NEST_RADIUS], seat);
    return [
      h("circle.gate", { cx: x, cy: y, r: 0.2 }),
      h("circle.nest", { cx, cy, r: NEST_RADIUS }),
      h("text", { x: cx, y: cy + 1.2 }, name),
    ];
  }
  return h(
    "g.quarter",
    { style: seatStyle(seat) },
    range(rules.safety_squares, 1).map((depth) => cell(turned([safety_entry, depth], seat))),
    nest("START", exit, START_DEPTH),
    nest("HOME", safety_entry, HOME_DEPTH),
    slides.map(({ start, end }) => slide(seat, start % SIDE, end - start)),
  );
}

/** @param {number} seat @param {number} start @param {number} length */
const slide = (seat, start, length) =>
  h(
    "g.slide",
    { transform: `rotate(${90 * seat} ${SIDE / 2} ${SIDE / 2}) translate(${start} 0)` },
    h("path", { d: `M-.3 -.34L.3 -.1H${length}V.1H.3L-.3 .34z` }),
    h("circle", { cx: length, r: 0.29 }),
    h("path.emblem", { d: SEAT_SHAPES[seat], transform: `translate(${length - 0.18} -0.18) scale(0.015)` }),
  );

/**
 * Where the last card's pawn came from and went.
 * @param {SorryTable["rules"]} rules @param {Api["SorryPawnMove"]} move
 */
function trail(rules, { seat, pawn, origin, end }) {
  const [[x1, y1], [x2, y2]] = [origin, end].map((progress) => placeOf(rules, seat, pawn, progress));
  return h(
    "g.trail",
    { style: seatStyle(seat) },
    h("circle.from", { cx: x1, cy: y1, r: 0.36 }),
    h("circle.to", { cx: x2, cy: y2, r: 0.62 }),
  );
}

/**
 * @param {SorryTable["rules"]} rules @param {number} seat @param {number} pawn
 * @param {number | null} progress
 */
function piece(rules, seat, pawn, progress) {
  /** @param {number | null} from */
  function route(from) {
    const gap = from === null || progress === null ? Infinity : progress - from;
    const stops =
      Math.abs(gap) > LONGEST_WALK
        ? [from, progress]
        : range(Math.abs(gap) + 1).map((n) => Number(from) + n * Math.sign(gap));
    return stops.map((stop) => ({ transform: moveTo(placeOf(rules, seat, pawn, stop)) }));
  }
  return h(
    "g.pawn",
    {
      style: { ...seatStyle(seat), transform: moveTo(placeOf(rules, seat, pawn, progress)) },
      drawn: walkingTo(progress, route),
    },
    h("circle.shadow", { r: 0.43, cy: 0.07 }),
    h("circle", { r: 0.39 }),
    h("path.emblem", { d: SEAT_SHAPES[seat], transform: "translate(-0.24 -0.24) scale(0.02)" }),
    h("text", { x: 0.34, y: 0.46 }, pawn + 1),
  );
}
