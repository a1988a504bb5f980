"""Optional, each turn.

Rule: Just before your turn you may redistribute all your buildings over the complete, buildable groups you
own. The result must be evenly built unless you are also centralizer.

Rulings: Free. House and hotel counts each stay the same. A street takes up to four houses or one hotel (level
five). Receiving groups must be wholly unmortgaged. Resale value follows the new street. `squares` is the
whole new layout, one entry for each building level. Buildings outside a complete group may stay or leave, but
none may join them. A complete group that was uneven must be evened out too.

Asks: You, T3, for a layout (no change).
Secret: None.
Zap: Nothing moves.

Example: Ann shifts two houses each from 1 and 3 to 37 and 39. Boardwalk now rents for $600.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain, islice, permutations

from domain.kernel import Flow, Illegal, Told, phrase
from domain.monopoly.hooks import Game, Power
from domain.monopoly.hooks.contexts import Fault, Moment
from domain.monopoly.model.board import COLOURS, GROUP_AT, GROUPS, HOTEL, STREETS, group_of
from domain.monopoly.model.events.property import BuildingsSet
from domain.monopoly.model.schemas import buildings_among
from domain.monopoly.model.words import buildings_on
from domain.monopoly.pipelines import layout

Layout = dict[int, int]
"""The building level of each street that the player owns."""

MOST_SUGGESTIONS = 6


class Amoeba(Power, tag="amoeba"):
    """Rearrange your buildings before your turn."""

    wordless = True

    def on_turn(self, game: Game, moment: Moment) -> Flow[None]:
        if moment.seat != self.holder or not self.available(game):
            return
        estate = Estate(game, self.holder)
        schema = buildings_among(tuple(estate.now))
        options = [
            self.option(
                game.phrase("amoeba.use", "Rearrange to {buildings}", buildings=Told(squares, buildings_on)),
                schema,
                squares=squares,
            )
            for squares in islice(estate.suggestions(), MOST_SUGGESTIONS)
        ]
        command = yield from self.offer(
            game,
            phrase("amoeba.question", "Rearrange your buildings?"),
            options,
            check=lambda command: estate.check(command.squares),
        )
        if not command:
            return
        wanted = Counter(command.squares)
        if (yield from layout.excuse(game, estate.unevenness(wanted), command.squares)):
            for square, level in estate.changes(wanted):
                game.emit(BuildingsSet(square, level, rule=self.id))


class Estate:
    """A player's streets, and the layouts that their buildings could take."""

    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat = game, seat
        deeds = game.state.deeds_of(seat)
        self.now: Layout = {deed.square: deed.buildings for deed in deeds if deed.square in STREETS}
        sound = {deed.square for deed in deeds if not deed.mortgaged}
        self.groups = [GROUPS[colour] for colour in reversed(COLOURS) if sound >= set(GROUPS[colour])]

    def check(self, squares: Sequence[int]) -> None:
        wanted = Counter(squares)
        if any(square not in self.now or level > HOTEL for square, level in wanted.items()):
            raise Illegal(
                phrase("amoeba.not_your_streets", "Name only your own streets, each at most five times."),
                rule="amoeba",
            )
        houses, hotels = _pieces(self.now.values())
        if _pieces(wanted.values()) != (houses, hotels):
            raise Illegal(
                phrase(
                    "amoeba.wrong_pieces",
                    "`squares` must place all of your {houses:count} and {hotels:count}, and no more.",
                    houses=houses,
                    hotels=hotels,
                ),
                rule="amoeba",
            )
        if not self.changes(wanted):
            raise Illegal(
                phrase("amoeba.no_change", "That is the layout that you have; pass to keep it."),
                rule="amoeba",
            )
        for square, level in self.changes(wanted):
            if level < self.now[square]:
                self.game.check_unlocked(square, "sell")
            elif group_of(square) not in self.groups:
                raise Illegal(
                    self.game.phrase(
                        "amoeba.bad_group", "{square} is not in a complete, unmortgaged group.", square=square
                    ),
                    rule="amoeba",
                )
        layout.check_excused(self.game, self.unevenness(wanted), "amoeba")

    def changes(self, wanted: Counter[int]) -> list[tuple[int, int]]:
        """The new levels. Streets that lose come first, to free the pieces."""
        changed = [(square, wanted[square]) for square, level in self.now.items() if wanted[square] != level]
        return sorted(changed, key=lambda change: change[1] - self.now[change[0]])

    def unevenness(self, wanted: Counter[int]) -> list[Fault]:
        faults = []
        for streets in [*self.groups, *(group_of(square) for square, _ in self.changes(wanted))]:
            levels = [wanted[square] for square in streets if square in self.now]
            if max(levels) - min(levels) > 1:
                group = GROUP_AT[streets[0]]
                detail = self.game.phrase(
                    "amoeba.uneven", "The {group} group must be built evenly.", group=group
                )
                faults.append(Fault("uneven", self.seat, group, max(levels), detail))
        return faults

    def suggestions(self) -> Iterator[tuple[int, ...]]:
        """Legal layouts: each group favoured in turn, then the smallest changes."""
        if not self.groups or not any(self.now.values()):
            return
        seen = set()
        for candidate in chain(map(self._favouring, self.groups), self._small_changes()):
            squares = tuple(sorted(Counter(candidate or {}).elements()))
            if squares not in seen:
                seen.add(squares)
                with suppress(Illegal):
                    self.check(squares)
                    yield squares

    def _favouring(self, group: tuple[int, ...]) -> Layout | None:
        others = [each for each in self.groups if each != group]
        return _fill((group, *others), *_pieces(self.now.values()))

    def _small_changes(self) -> Iterator[Layout]:
        for giver, taker in permutations(self.now, 2):
            if self.now[giver] and group_of(taker) in self.groups:
                yield self.now | {giver: self.now[giver] - 1, taker: self.now[taker] + 1}
                yield self.now | {giver: self.now[taker], taker: self.now[giver]}


def _pieces(levels: Collection[int]) -> tuple[int, int]:
    return sum(level % HOTEL for level in levels), sum(level // HOTEL for level in levels)


@lru_cache(maxsize=4096)
def _fill(groups: tuple[tuple[int, ...], ...], houses: int, hotels: int) -> Layout | None:
    """An even layout of exactly these pieces, with as much as possible on the earlier groups."""
    if not groups:
        return None if houses or hotels else {}
    streets = groups[0]
    for total in range(HOTEL * len(streets), -1, -1):
        levels = {square: (total + place) // len(streets) for place, square in enumerate(streets)}
        used_houses, used_hotels = _pieces(levels.values())
        if used_houses <= houses and used_hotels <= hotels:
            rest = _fill(groups[1:], houses - used_houses, hotels - used_hotels)
            if rest is not None:
                return levels | rest
    return None
