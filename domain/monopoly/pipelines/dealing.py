"""G2: who gets which powers."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from domain.kernel import Invalid, phrase
from domain.monopoly.hooks import Game
from domain.monopoly.hooks.house_rule import chosen_house_rules
from domain.monopoly.hooks.power import PowersDealt, power_classes
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.settings import MonopolyScenario, PowersOptions

HAND = 2
LEEWAY, WIDENING = 5, 2
"""How far a balanced hand's strength may be from the table's, and how much further after each failed try."""

Hand = tuple[str, ...]


def deal(game: Game, scenario: MonopolyScenario) -> None:
    hands = _fixed_hands(len(game.players), game.power_options, scenario)
    draw = _draw_balanced if game.power_options.deal == "balanced" else _draw_at_random
    drawn = draw(game, _pool(game.rules, game.power_options, scenario, hands), hands.count(None))
    for seat, hand in enumerate(hands):
        game.emit(PowersDealt(seat, drawn.pop(0) if hand is None else hand, rule="G2"))


def _draw_at_random(game: Game, pool: list[str], seats: int) -> list[Hand]:
    powers: list[str] = []
    for _ in range(HAND * seats):
        powers.append(game.chance.pick("powers", pool))
        pool.remove(powers[-1])
    return [tuple(powers[start : start + HAND]) for start in range(0, len(powers), HAND)]


def _draw_balanced(game: Game, pool: list[str], seats: int) -> list[Hand]:
    """A random pair sets the table's strength, and every hand is drawn from the pairs near that."""
    pairs = {pair: sum(game.rules.strengths[power] for power in pair) for pair in combinations(pool, HAND)}
    hands: list[Hand] = []
    leeway = LEEWAY
    while len(hands) < seats:
        level = game.chance.pick("strength", list(pairs.values()))
        near = [pair for pair, strength in pairs.items() if abs(strength - level) <= leeway]
        hands, leeway = _draw_among(game, near, seats), leeway + WIDENING
    return hands


def _draw_among(game: Game, pairs: Sequence[Hand], seats: int) -> list[Hand]:
    """Fewer hands than seats, if the pairs have too many powers in common."""
    hands: list[Hand] = []
    while pairs and len(hands) < seats:
        hands.append(game.chance.pick("hand", pairs))
        pairs = [pair for pair in pairs if set(pair).isdisjoint(hands[-1])]
    return hands


def _fixed_hands(seats: int, options: PowersOptions, scenario: MonopolyScenario) -> list[Hand | None]:
    hands: list[Hand | None] = [None] * seats if isinstance(options.deal, str) else list(options.deal)
    for seat, player in enumerate(scenario.players):
        if player.powers is not None:
            hands[seat] = player.powers
    return hands


def _pool(
    rules: Rules, options: PowersOptions, scenario: MonopolyScenario, hands: Sequence[Hand | None]
) -> list[str]:
    suitable = [
        name
        for name, power in power_classes(rules).items()
        if len(hands) >= 4 or not power.needs_four_players
    ]
    left_out = [power for hand in hands for power in hand or ()]
    for rule in chosen_house_rules(rules, options):
        left_out += rule.idle_powers(len(hands), scenario)
    return [
        power
        for power in (suitable if options.pool is None else sorted(options.pool))
        if power not in left_out
    ]


def check(rules: Rules, seats: int, options: PowersOptions, scenario: MonopolyScenario) -> None:
    if not isinstance(options.deal, str) and len(options.deal) != seats:
        raise Invalid(
            phrase(
                "deal.wrong_length",
                "`deal` needs one list of powers for each of the {players} seats.",
                players=seats,
            ),
            rule="G2",
        )
    hands = _fixed_hands(seats, options, scenario)
    for names in (options.pool or (), [power for hand in hands for power in hand or ()]):
        for power, count in Counter(names).items():
            if power not in rules.powers:
                raise Invalid(
                    phrase("power.unknown", "There is no power {given:quoted}.", given=power), rule="G2"
                )
            if count > 1:
                raise Invalid(
                    phrase(
                        "deal.power_twice",
                        "There is only one {power}, and it is named {count:number} times.",
                        power=power,
                        count=count,
                    ),
                    rule="G2",
                )
    pool = _pool(rules, options, scenario, hands)
    if len(pool) < HAND * hands.count(None):
        needed = phrase(
            "deal.pool_too_small",
            "The pool needs at least {least} powers for each seat that is dealt.",
            least=HAND,
        )
        if dropped := [power for power in options.pool or () if power not in pool]:
            needed = phrase(
                "deal.pool_has_idle",
                "{needed} Those in a fixed hand, or left idle by a house rule, do not count: {idle:list}.",
                needed=needed,
                idle=dropped,
            )
        raise Invalid(needed, rule="G2")
