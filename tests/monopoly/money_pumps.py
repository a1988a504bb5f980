"""A search for cycles of orders and trades that raise two colluding players' cash, with no roll between.

Ann and Bob manage in one interval. Positions that differ only in cash are one node, each order or trade
with every way of answering its questions is an edge, and a pump is a cycle that gains.
`python -m tests.monopoly.money_pumps` tries every way of sharing up to four of the powers that touch money.
"""

from itertools import combinations
from multiprocessing import Pool
from typing import NamedTuple

import click
import msgspec
from tqdm import tqdm

from domain import registry
from domain.kernel import Accept, FairChance, Move, Refusal
from domain.monopoly.catalog import POWERS
from domain.monopoly.hooks import Hooks
from domain.monopoly.model.commands import Build, Mortgage, OfferTrade, Sell, Transfer, Unmortgage
from tests.monopoly.table import BOARDWALK, PURPLE, Table, player

RICH = 100_000
MOST_ONES = 3
"""The mint's $1 bills are followed up to this many, which is more than any sum here can use."""
HOUSE_RULES = {"jackpot": 100, "double_go": True, "auctions": False, "jail_rent": False}
MONEY_HOOKS = (
    "adjust_payment", "redirect_payment", "ease_payment", "tender", "take_cut", "after_payment", "after_mortgage",
    "after_sale", "supply", "on_deal",
)  # fmt: skip
MONEY_POWERS = [
    name
    for name, power in POWERS.items()
    if any(getattr(power, hook) is not getattr(Hooks, hook) for hook in MONEY_HOOKS)
]


def deeds_change_hands(seat, squares):
    return OfferTrade((Transfer(seat, 1 - seat, squares=squares),))


def lending(seat):
    """Mortgages, and small change for the mint."""
    dollar = OfferTrade((Transfer(seat, 1 - seat, cash=1),))
    return [Mortgage(BOARDWALK), Unmortgage(BOARDWALK), deeds_change_hands(seat, (BOARDWALK,)), dollar]


def building(seat):
    return [Build(PURPLE), Build(PURPLE, "hoard"), Sell(PURPLE), deeds_change_hands(seat, PURPLE)]


class Edge(NamedTuple):
    target: bytes
    gain: int
    story: list[str]


class Search:
    def __init__(self, ruleset, ann, bob, business):
        self.ruleset, self.business = ruleset, business
        game = Table(
            ruleset,
            {
                "ann": player(cash=RICH, owns=[*PURPLE, BOARDWALK], powers=ann),
                "bob": player(cash=RICH, powers=bob),
            },
            {"house_rules": HOUSE_RULES} if ruleset.version > 1 else None,
        )
        self.options = game.match.game.options
        while game.ann.asked != "roll":
            game.time_out()
        game.state.turn.phase, game.state.turn.managing = "interval", [0, 1]
        self.start = msgspec.json.encode(game.state)

    def pump(self):
        """The story of a cycle that gains, or None."""
        graph, waiting = {}, [self.start]
        while waiting:
            if (node := _node(position := waiting.pop())) is not None and node not in graph:
                orders = [(seat, order) for seat in (0, 1) for order in self.business(seat)]
                edges = [edge for seat, order in orders for edge in self._edges(position, seat, order, ())]
                graph[node] = [edge._replace(target=_node(edge.target)) for edge in edges]
                waiting += [edge.target for edge in edges]
        return _gaining_cycle(graph)

    def _edges(self, position, seat, order, answers):
        state = self.ruleset.load_state(msgspec.json.decode(position))
        match = self.ruleset.match(self.options, ["Ann", "Bob"], FairChance(b""), state=state)
        before = _cash(state)
        asked = [(each.seat, each.kind) for each in match.prompts]
        try:
            for move in (Move(seat, asked.index((seat, "interval")), order), *answers):
                match.make(move)
        except Refusal:
            return
        if match.at_rest and not state.offers:
            story = [event.tell(match.game.names) for event in match.take_events()]
            yield Edge(msgspec.json.encode(state), _cash(state) - before, story)
            return
        index, prompt = next(each for each in enumerate(match.prompts) if each[1].kind != "interval")
        listed = [option.command for option in match.game.legal_options(prompt)]
        for answer in [Accept()] if prompt.kind == "trade" else listed[:4]:
            yield from self._edges(position, seat, order, (*answers, Move(prompt.seat, index, answer)))


def _cash(state):
    return sum(each.cash for each in state.players)


def _node(position):
    """The position without its cash, counters and tallied sums. None if it lies outside the search."""
    state = msgspec.json.decode(position)
    state["serial"] = state["refusals"] = state["turn"]["proposers"] = None
    for done in ("sold_in", "mortgaged"):
        state["turn"][done] = sorted(set(map(str, state["turn"][done])))
    for each in state["players"]:
        each["cash"] = None
    for each in state["powers"]:
        each["bills"] = each.get("bills", [0])[-1]
    for each in state["effects"]:
        each["lines"] = sorted({str((line["deeds"], line["built"])) for line in each.get("lines", ())})
    too_far = max(deed["buildings"] for deed in state["properties"]) > 1
    too_far |= any(each["bills"] > MOST_ONES for each in state["powers"])
    return None if too_far else msgspec.json.encode(state)


def _gaining_cycle(graph):
    """Bellman-Ford. A cycle among the best edges into each node is one that gains."""
    best, came_by, improved = dict.fromkeys(graph, 0), {}, True
    while improved:
        improved = False
        for node, edges in graph.items():
            for edge in edges:
                if edge.target in graph and best[node] + edge.gain > best[edge.target]:
                    best[edge.target], came_by[edge.target] = best[node] + edge.gain, (node, edge)
                    improved = True
                    if story := _way_round(came_by, edge.target):
                        return story
    return None


def _way_round(came_by, start):
    story, node = [], start
    while node in came_by:
        node, edge = came_by[node]
        story = edge.story + story
        if node == start:
            return story
    return None


def find_pump(ann, bob, ruleset=None):
    ruleset = ruleset or registry.ruleset("powers-monopoly", "latest")
    stories = (Search(ruleset, ann, bob, business).pump() for business in (lending, building))
    return next(filter(None, stories), None)


def _attempt(hands):
    return hands, find_pump(*hands)


@click.command(help=__doc__)
@click.option("--processes", type=int)
def main(processes):
    hands = [hand for size in range(3) for hand in combinations(MONEY_POWERS, size)]
    tables = [(ann, bob) for ann, bob in combinations(hands, 2) if set(ann).isdisjoint(bob)]
    pumps = 0
    with Pool(processes) as pool:
        for table, story in tqdm(pool.imap_unordered(_attempt, tables, 8), total=len(tables), disable=None):
            if story:
                pumps += 1
                print(table, *story, sep="\n  ", flush=True)
    print(f"{len(tables):,} tables with {', '.join(MONEY_POWERS)}: {pumps} pumps")
    raise SystemExit(bool(pumps))


if __name__ == "__main__":
    main()
