// Written by `python -m benchmarks.house_rules short-game`: the median of 200 games, by seats.

export const SHORT_GAME = {
  house_rules: { deal_deeds: 3, end_at_bankruptcy: 1 },
  max_minutes: 45,
  rounds: {
    monopoly: { 2: 32, 3: 18, 4: 13, 5: 11, 6: 9, 7: 7, 8: 7 },
    "powers-monopoly": { 2: 35, 3: 21, 4: 15, 5: 12, 6: 9, 7: 9, 8: 8 },
  },
};
