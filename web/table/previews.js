// What a command would do, or why it would be refused, in the server's words.

import { redraw } from "../ui/dom.js";

/**
 * Empty until the server has answered. When the game moves on it is asked again, and the old answer stands meanwhile.
 * @param {Table} table @param {Command} command @returns {{found?: Api["Preview"], refusal?: string}}
 */
export function preview(table, command) {
  const known = table.draft(`preview ${JSON.stringify(command)}`, () => ({
    seq: 0,
    isAsking: false,
    answer: {},
  }));
  if (known.seq !== table.live.seq && !known.isAsking) {
    Object.assign(known, { seq: table.live.seq, isAsking: true });
    table.client
      .preview(command)
      .then(
        (found) => ({ found }),
        (error) => ({ refusal: error.message }),
      )
      .then((answer) => {
        Object.assign(known, { answer, isAsking: false });
        redraw();
      });
  }
  return known.answer;
}
