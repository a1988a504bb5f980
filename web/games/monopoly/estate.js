// Questions about a position that several parts of the page ask.

export const HOTEL = 5;

/** @param {Api["MonopolyView"]} state @param {number} square */
export const deedAt = (state, square) => state.properties.find((deed) => deed.square === square);

/** @param {Api["MonopolyView"]} state @param {number} seat */
export const deedsOf = (state, seat) => state.properties.filter((deed) => deed.owner === seat);

/** The properties by group, in the board's order. @param {MonopolyTable["rules"]} rules */
export function groups({ board }) {
  const names = new Set(board.map(({ group }) => group).filter(Boolean));
  const all = [...names].map((name) => board.filter(({ group }) => group === name));
  return all.sort((one, other) => Number(!one[0].house_cost) - Number(!other[0].house_cost));
}

/** @param {MonopolyTable["rules"]} rules @param {Api["MonopolySquare"]} square */
export function groupStyle({ group_names }, { group }) {
  const colour = group_names[group] === "brown" ? "brown" : group;
  return { "--group": `var(--${colour})`, "--on-group": `var(--on-${colour}, var(--ink))` };
}

/** @param {Api["MonopolyView"]} state @param {MonopolyTable["rules"]} rules @param {number} seat */
export function netWorth(state, { board }, seat) {
  const worths = deedsOf(state, seat).map(({ square, mortgaged, buildings }) => {
    const { price, house_cost } = board[square];
    return (mortgaged ? price / 2 : price) + house_cost * buildings;
  });
  const debts = state.effects.map((effect) =>
    effect.kind === "tally" && effect.seat === seat ? -owed(effect) : 0,
  );
  return [...worths, ...debts].reduce((sum, worth) => sum + worth, state.players[seat].cash);
}

/** @param {Api["MonopolyTallyEffect"]} tally */
export const owed = ({ lines }) => lines.reduce((sum, { amount }) => sum + amount, 0);
