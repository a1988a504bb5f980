import { gameOf } from "../games/registry.js";
import { person } from "../table/people.js";
import { h, redraw } from "../ui/dom.js";
import { SEAT_SHAPES, seatStyle } from "../ui/icons.js";
import { number, range } from "../ui/words.js";

const MOST_SAMPLES = 64;
const [WIDTH, HEIGHT, TOP, RIGHT] = [300, 130, 16, 12];
/** Room for the axes, outside the plot. */
const [LEFT, BELOW] = [52, 26];

/**
 * Each seat's number at evenly spaced records. The spacing doubles as the game grows, so old samples stay useful.
 * @param {Table} table @param {Measure<Table>} measure @returns {[number, number[]][]}
 */
function samples(table, measure) {
  const known = table.draft("samples", () => ({ at: new Map(), isFetching: false }));
  const last = table.live.seq;
  const spacing = 2 ** Math.max(Math.ceil(Math.log2(last / MOST_SAMPLES)), 0);
  const wanted = range(Math.ceil((last - 1) / spacing)).map((index) => 1 + index * spacing);
  const missing = wanted.filter((seq) => !known.at.has(seq)).slice(0, 4);
  if (missing.length && !known.isFetching) {
    known.isFetching = true;
    const sample = async (/** @type {number} */ seq) => {
      const view = await table.client.view(seq);
      known.at.set(seq, view.status === "waiting" ? null : measure.of(view, table.rules));
    };
    const finish = () => Object.assign(known, { isFetching: false });
    Promise.all(missing.map(sample))
      .then(finish)
      .then(redraw, () => setTimeout(finish, 5000));
  }
  const ready = wanted.filter((seq) => known.at.get(seq));
  /** @type {[number, number[]][]} */
  const earlier = ready.map((seq) => [seq, known.at.get(seq)]);
  return [...earlier, [last, measure.of(table.live, table.rules)]];
}

/**
 * @param {Table} table @param {number} cursor @param {(seq: number) => void} lookAt
 * @param {[number, number[]][]} [known] The samples, where the server has given them.
 */
export function chart(table, cursor, lookAt, known) {
  const { measure } = gameOf(table);
  if (!measure) return null;
  const points = known ?? samples(table, measure);
  const last = table.live.seq;
  const most = Math.max(...points.flatMap(([, values]) => values), 1);
  const x = (/** @type {number} */ seq) => ((seq - 1) / Math.max(last - 1, 1)) * (WIDTH - RIGHT);
  const y = (/** @type {number} */ value) => HEIGHT - 6 - (Math.max(value, 0) / most) * (HEIGHT - 6 - TOP);

  /** @param {PointerEvent} event */
  function scrub({ buttons, clientX, currentTarget }) {
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const across = ((clientX - left) / width) * (LEFT + WIDTH) - LEFT;
    if (buttons) lookAt(1 + Math.round((across * (last - 1)) / (WIDTH - RIGHT)));
  }
  const lines = table.live.seats.map(({ seat }) =>
    h(
      "g",
      { style: seatStyle(seat) },
      h("polyline", { points: points.map(([seq, values]) => `${x(seq)},${y(values[seat])}`).join(" ") }),
      h("path", {
        d: SEAT_SHAPES[seat],
        transform: `translate(${x(last) - 6} ${y(points[points.length - 1][1][seat]) - 7}) scale(0.6)`,
      }),
    ),
  );
  const values = measure.of(table.view, table.rules);
  return h(
    "figure.chart",
    h("figcaption", measure.title),
    h(
      "svg",
      {
        viewBox: `${-LEFT} 0 ${LEFT + WIDTH} ${HEIGHT + BELOW}`,
        role: "img",
        "aria-label": `${measure.title}, from the first move to the latest`,
        onpointerdown: scrub,
        onpointermove: scrub,
      },
      [0, Math.round(most / 2), most].map((level) => [
        h("line.grid", { x2: WIDTH, y1: y(level), y2: y(level) }),
        h("text", { x: -4, y: y(level) + 3, "text-anchor": "end" }, measure.format(level, table.rules)),
      ]),
      [...new Set([1, Math.ceil(last / 2), last])].map((seq) =>
        h("text", { x: x(seq), y: HEIGHT + 8, "text-anchor": "middle" }, number(seq)),
      ),
      h("text", { x: (WIDTH - RIGHT) / 2, y: HEIGHT + BELOW - 4, "text-anchor": "middle" }, "Record"),
      lines,
      h("line.cursor", { x1: x(cursor), x2: x(cursor), y1: TOP, y2: HEIGHT }),
    ),
    h(
      "ul.legend",
      values.map((value, seat) =>
        h("li", person(table, seat), h("span", measure.format(value, table.rules))),
      ),
    ),
  );
}
