import { labelled, numberInput, segmented } from "../ui/controls.js";

/** @typedef {import("./plan.js").Plan["bidding"]} Bidding */

/** @type {[Bidding["auction"], string][]} */
const FORMS = [
  ["open", "Open"],
  ["sealed", "Sealed bids"],
];

/** @param {Bidding} bidding */
export function auctionChoices(bidding) {
  const leastRaise = numberInput(bidding.min_raise, (min_raise) => Object.assign(bidding, { min_raise }), {
    min: 1,
    placeholder: "1",
  });
  return [
    segmented("Auctions", FORMS, bidding.auction, (auction) => Object.assign(bidding, { auction })),
    labelled("Least raise in open bidding", leastRaise),
  ];
}
