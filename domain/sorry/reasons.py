"""Why a move was made, or was not. Each reason has a stable name for programs and words for people."""

from typing import Literal

Why = Literal[
    "attack",
    "closest_to_start",
    "most_in_start",
    "neediest_in_start",
    "enters_attacking",
    "enters_on_a_tie",
    "most_advanced",
    "swaps_ahead",
    "swapped_back",
    "first_lead_pawn",
    "left_over",
]
WHY: dict[Why, str] = {
    "attack": "an attack on the Lead must be made",
    "closest_to_start": "with no attack to make, the pawn closest to Start that can move goes",
    "most_in_start": "of those who can come out, they have the most pawns in Start",
    "neediest_in_start": "of those with the most pawns in Start, they are the neediest",
    "enters_attacking": "of those tied to come out, they hit the Lead",
    "enters_on_a_tie": "the tie to come out was settled their way",
    "most_advanced": "the most advanced pawn that can go back does",
    "swaps_ahead": "Need gains by swapping with the Lead",
    "swapped_back": "the Lead loses by the swap",
    "first_lead_pawn": "it takes the place of the first Lead pawn that it may hit",
    "left_over": "the squares that nobody moved go to the neediest, for the same pawn",
}

Bar = Literal[
    "past_home",
    "past_exit",
    "own_colour",
    "hits_own",
    "hits_several",
    "hits_outside_lead",
    "hits_any",
    "slides_back",
]
BARS: dict[Bar, str] = {
    "past_home": "Home needs an exact count",
    "past_exit": "no pawn goes back past its exit",
    "own_colour": "a pawn of its own colour is there",
    "hits_own": "nobody may hit their own pawn",
    "hits_several": "no move may hit more than one pawn",
    "hits_outside_lead": "only the Lead may be hit",
    "hits_any": "this move may hit nobody",
    "slides_back": "it would slide back to where it stood",
}

Excuse = Literal[
    "none_under_way",
    "no_legal_move",
    "share_unmoved",
    "no_swap",
    "in_the_lead",
    "first_in_the_lead",
    "no_target",
]
EXCUSES: dict[Excuse, str] = {
    "none_under_way": "has no pawn between Start and Home",
    "no_legal_move": "has no legal move",
    "share_unmoved": "cannot move their share, so it goes to the neediest",
    "no_swap": "has no swap that takes them forward and the Lead back, so the card moves forward 11",
    "in_the_lead": "is in the Lead, and so may not play a Sorry! card",
    "first_in_the_lead": "is first in Lead order, and so may not play a Sorry! card",
    "no_target": "has no Lead pawn to hit",
}
