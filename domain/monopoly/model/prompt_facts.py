"""The public values that come with each kind of prompt, as the spec describes them."""

from typing import Literal

import msgspec


class PurchaseFacts(msgspec.Struct):
    """What is for sale, and its price."""

    square: int
    amount: int


class AuctionFacts(msgspec.Struct, omit_defaults=True):
    """The lot, and the least that may be bid. A building has no `square`."""

    lot: Literal["deed", "house", "hotel"]
    square: int | None
    minimum: int
    sealed: bool = False


class DebtFacts(msgspec.Struct):
    """What is owed."""

    amount: int


class TradeFacts(msgspec.Struct):
    """The `id` of one of the state's `offers`."""

    offer: int


PROMPT_FACTS: dict[str, type[msgspec.Struct]] = {
    "auction": AuctionFacts,
    "debt": DebtFacts,
    "purchase": PurchaseFacts,
    "trade": TradeFacts,
}
