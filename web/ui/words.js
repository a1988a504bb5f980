/** @param {number} value */
export const number = (value) => value.toLocaleString("en-US");

/** @param {number} amount */
export const dollars = (amount, sign = "$") => `${amount < 0 ? "−" : ""}${sign}${number(Math.abs(amount))}`;

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** "about_face" gives "About face". @param {string} id */
export const spoken = (id) => id.replaceAll("_", " ").replace(/^./, (first) => first.toUpperCase());

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 2 * 86_400) return counted(Math.floor(seconds / 86_400), "day");
  if (seconds >= 3600) return `${Math.floor(seconds / 3600)} h ${Math.floor(seconds / 60) % 60} min`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} length @param {number} [first] */
export const range = (length, first = 0) => Array.from({ length }, (_, index) => first + index);

/**
 * The list with this item added or, if it was there, taken out.
 * @template T @param {T[]} items @param {T} item
 */
export const toggled = (items, item) =>
  items.includes(item) ? items.filter((each) => each !== item) : [...items, item];

/** The server marks the API's names as code, which a player should not meet. @param {string} text */
export const plain = (text) => text.replace(/`([^`]*)`/g, (_, name) => name.replaceAll("_", " "));
