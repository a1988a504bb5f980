// Written by `python -m benchmarks.house_rules short-game`: the median of 20 games, by seats.

export const SHORT_GAME = {
  house_rules: { deal_deeds: 3, end_at_bankruptcy: 1 },
  max_minutes: 45,
  rounds: {
    monopoly: { 2: 40, 3: 16, 4: 14, 5: 11, 6: 10, 7: 7, 8: 7 },
    "powers-monopoly": { 2: 34, 3: 23, 4: 12, 5: 12, 6: 9, 7: 9, 8: 9 },
  },
};
