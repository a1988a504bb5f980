import { monopoly } from "./monopoly/game.js";
import { plain } from "./plain/game.js";
import { politricks } from "./politricks/game.js";
import { sorry } from "./sorry/game.js";

const BOARDS = { "powers-monopoly": monopoly, monopoly, "sorry-democrat": sorry, politricks };

/** @param {Table} table @returns {Game<Table>} */
export const gameOf = (table) => BOARDS[table.live.ruleset] ?? plain;

/** @param {string} ruleset */
export const coverOf = (ruleset) => (ruleset in BOARDS ? `start/covers/${ruleset}.svg` : "icon.svg");
