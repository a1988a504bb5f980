// Somebody else's move can put a new question under a finger that is already on its way down.

import { redraw } from "../ui/dom.js";

const REACTION_MILLISECONDS = 1200;

/** @param {Prompt} prompt */
const meaning = ({ seat, kind, power, text, facts }) => JSON.stringify([seat, kind, power, text, facts]);

/** @param {View} view */
const asked = (view) => view.prompts.filter((prompt) => prompt.options?.length).map(meaning);

export class Changes {
  /** The questions that came as a surprise, by their meaning. @type {string[]} */
  #surprises = [];
  /** When a question that was not answered here was last on the screen. */
  #lastAsked = -Infinity;
  #timer = 0;

  /** @param {View} before @param {View} now @param {boolean} isOwnDoing */
  note(before, now, isOwnDoing) {
    const were = asked(before);
    if (isOwnDoing) this.#lastAsked = -Infinity;
    else if (were.length) this.#lastAsked = performance.now();
    const added = asked(now).filter((each) => !were.includes(each));
    if (!added.length || performance.now() - this.#lastAsked > REACTION_MILLISECONDS) return;
    this.#surprises = added;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#timer = 0;
      redraw();
    }, REACTION_MILLISECONDS);
  }

  /** While it is, no question takes a click. */
  get isFresh() {
    return this.#timer !== 0;
  }

  /** @param {Prompt} prompt */
  concerns(prompt) {
    return this.#surprises.includes(meaning(prompt));
  }
}
