// The server's sentences call a power by its id, such as "land_grabber".

/** Puts spaces in those ids, wherever these items have a sentence. @param {Ruleset} rules */
export function namingPowers(rules) {
  const ids = "powers" in rules ? rules.powers.map(({ id }) => id) : [];
  const spaced = (/** @type {string} */ text) =>
    text.replace(/\b[a-z]+(_[a-z]+)+\b/g, (word) => (ids.includes(word) ? word.replaceAll("_", " ") : word));
  /** @param {{text?: string, label?: string}[]} items */
  return (items) => {
    for (const item of items) {
      if (item.text) item.text = spaced(item.text);
      if (item.label) item.label = spaced(item.label);
    }
  };
}
