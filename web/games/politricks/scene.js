// The side view: a camera that follows the pogo stick, and flies each new bounce along its arc.

import { mayAnimate } from "../../ui/motion.js";
import { dollars, range } from "../../ui/words.js";
import { passes, pointOn } from "./arc.js";
import { circle, GROUND, HEIGHT, pickup, president, scenery, stroke, write } from "./paint.js";

/** @typedef {Api["PolitricksView"]} State @typedef {import("./arc.js").Arc} Arc */

const LEFT_MARGIN = 130;
const LOWEST_CEILING = 1550;
const LONGEST_FLIGHT = 1100;
const METRE_POSTS = 1000;

export class Scene {
  /** @type {{bounce: Api["PolitricksPogoBounce"], before: State, since: number} | null} */
  #flight = null;
  #frame = 0;
  /** @type {State | undefined} */
  #state;

  /** @param {HTMLCanvasElement} canvas @param {State} state @param {Arc | null} preview */
  show(canvas, state, preview) {
    const [before, bounce] = [this.#state, state.run.last];
    if (before && before.bounces !== state.bounces) {
      const isNext = before.bounces + 1 === state.bounces && bounce?.arc.launch === before.run.position;
      const flies = isNext && state.run.ending !== "fell" && mayAnimate();
      this.#flight = flies ? { bounce, before, since: performance.now() } : null;
    }
    this.#state = state;
    const paint = () => {
      this.#paint(canvas, state, preview);
      if (this.#flight) this.#frame = requestAnimationFrame(paint);
    };
    cancelAnimationFrame(this.#frame);
    paint();
  }

  /** The lean that points at a place on the canvas. @param {PointerEvent} event */
  static leanTowards({ offsetX, offsetY, currentTarget }) {
    const unit = HEIGHT / /** @type {Element} */ (currentTarget).clientHeight;
    return Math.round((Math.atan2(offsetX * unit - LEFT_MARGIN, GROUND - offsetY * unit) * 180) / Math.PI);
  }

  /** From 0 to 1. */
  #progress() {
    if (!this.#flight) return 1;
    const { bounce, since } = this.#flight;
    return Math.min((performance.now() - since) / Math.min(bounce.arc.milliseconds / 2, LONGEST_FLIGHT), 1);
  }

  /** @param {HTMLCanvasElement} canvas @param {State} state @param {Arc | null} preview */
  #paint(canvas, { run }, preview) {
    const part = this.#progress();
    if (part >= 1) this.#flight = null;
    const flight = this.#flight;
    const brush = canvas.getContext("2d");
    if (!brush || !canvas.clientHeight) return;
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    brush.scale(canvas.height / HEIGHT, canvas.height / HEIGHT);
    const width = (canvas.width / canvas.height) * HEIGHT;

    const rider = flight ? pointOn(flight.bounce.arc, part) : { x: run.position, y: 0 };
    const energy = flight ? flight.before.run.energy * (1 - part) + run.energy * part : run.energy;
    const ceiling = Math.max(energy, LOWEST_CEILING, ...run.course.map((each) => each.y));
    const horizon = Math.max(2 * Math.max(energy, 1200), ...run.course.map((each) => each.x - rider.x));
    const scale = Math.min((GROUND - 110) / ceiling, (width - LEFT_MARGIN - 30) / horizon);
    const x = (/** @type {number} */ along) => LEFT_MARGIN + (along - rider.x) * scale;
    const y = (/** @type {number} */ up) => GROUND - up * scale;

    scenery(brush, width, rider.x / 5);
    const firstPost = Math.max(Math.floor(rider.x / METRE_POSTS) - 1, 0);
    for (const post of range(Math.ceil(width / scale / METRE_POSTS) + 2, firstPost)) {
      stroke(brush, "#e8f3e4", 2, `M${x(post * METRE_POSTS)} ${GROUND + 4}v16`);
      write(brush, "#e8f3e4", 16, `${post * 10} m`, x(post * METRE_POSTS), GROUND + 38);
    }

    const aimed = flight ? null : preview;
    const isUnsafe = aimed && aimed.lean > run.safe_lean;
    if (aimed && !isUnsafe) {
      const dots = range(33).map((n) => pointOn(aimed, n / 32));
      stroke(brush, "#1d2433", 3, dots.map((dot) => circle(x(dot.x), y(dot.y), 1)).join(""));
    }
    const ahead = flight?.bounce.caught.filter((each) => each.x > rider.x) ?? [];
    for (const each of [...run.course, ...ahead]) {
      const isInReach = ahead.includes(each) || Boolean(aimed && !isUnsafe && passes(aimed, each, run.reach));
      pickup(brush, each.kind, x(each.x), y(each.y), isInReach);
    }

    const lean = flight
      ? flight.bounce.arc.lean * (1 - part / 2)
      : run.ending === "fell"
        ? 88
        : (aimed?.lean ?? 0);
    president(brush, LEFT_MARGIN, y(rider.y), lean);
    if (isUnsafe) write(brush, "#a3221d", 24, "Too far: you would fall!", LEFT_MARGIN + 190, GROUND - 150);
    if (flight)
      write(
        brush,
        "#14532d",
        26,
        `−${dollars(Math.round(flight.bounce.paid * part))}`,
        LEFT_MARGIN + 130,
        y(rider.y) - 70,
      );
  }
}
