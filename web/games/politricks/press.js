// The press reports every bounce. The position picks the headline, so a replay reads the same.

import { h } from "../../ui/dom.js";

const HEADLINES = {
  launch: [
    "President unveils fiscal plan. It has a spring in it.",
    "Treasury confirms pogo stick was the cheaper of two proposals.",
    "Economists baffled, but say the arithmetic is no worse than usual.",
  ],
  bounce: [
    "Economy up, then down. Both parties claim the first half.",
    "Aides insist that the President has never leaned in any direction.",
    "Poll: nation evenly split on gravity.",
    "Committee formed to find out where the President will land. Report due in six years.",
    "Opposition promises a higher bounce, with no coming down.",
    "Spokesman: that was not a descent, but negative climbing.",
    "Debt ceiling raised after President hits head on it.",
  ],
  caught: [
    "President finds something in mid-air, and announces that it was the plan all along.",
    "Windfall already spent three times, say delighted senators.",
    "Lobbyists deny leaving it there.",
  ],
  fell: [
    "President leans too far, and is said to be listening to the grass roots.",
    "White House calls it a soft landing.",
    "Inquiry blames the previous administration’s pavement.",
  ],
  stopped: [
    "Government runs out of bounce. Nobody can tell the difference.",
    "President pauses to spend more time with the donors.",
    "Recovery postponed until after the fundraiser.",
  ],
  won: ["National debt paid off. Congress meets tonight to start a new one."],
};

/** @param {Api["PolitricksView"]} state @returns {keyof typeof HEADLINES} */
function occasion({ phase, run }) {
  if (phase === "won") return "won";
  if (run.ending) return run.ending === "fell" ? "fell" : "stopped";
  if (!run.last) return "launch";
  return run.last.caught.length ? "caught" : "bounce";
}

/** @param {Api["PolitricksView"]} state */
export function headline(state) {
  const lines = HEADLINES[occasion(state)];
  return h("p.press", h("b", "The Daily Spin"), " ", lines[state.bounces % lines.length]);
}
