"""Powers that hinder a rival, or help themselves to a rival's powers."""

from collections.abc import Iterator

from bots.monopoly.outlook import Outlook
from bots.monopoly.powers.choosing import best, target, use_if
from bots.monopoly.prospects import ODDS, lap_bar
from bots.monopoly.worth import ENVY, change_in_worth
from domain.kernel import Accept, Command
from domain.monopoly.model.board import SIZE
from domain.monopoly.model.editions import SQUARES
from domain.monopoly.model.intentions import WillZap
from domain.monopoly.powers.seeker import UseSeeker
from domain.monopoly.powers.silencer import Trigger, UseSilencer
from domain.monopoly.powers.warrior import PER_POINT

COVETED = (
    "passenger", "proxy", "butler", "skipper", "gambler", "lloyd", "utilitarian", "bully", "realtor", "trasher",
    "tweak", "terrorist", "speedster", "taxman", "depositor", "anomaly", "trader", "tram", "warrior", "dealer",
    "waiter", "grief", "transporter", "deuce", "about_face", "clone", "witch", "mobile_home",
)  # fmt: skip
"""The powers that do most for a bot that has them for a while, best first."""

LOAN_OF_A_POWER = 3
"""Dollars for each place that a power stands from the bottom of that list."""

SMALL_RENT = 30
WORTH_SILENCING = 150
WORTH_A_RELEASE = 1500
"""With rents that add up to this, the bot would rather have a rival on the move than safe in Jail."""

WELCOME_PROMISES = ("will_buy", "will_build")


def _appeal(powers: tuple[str, ...]) -> int:
    return sum(len(COVETED) - COVETED.index(power) for power in powers if power in COVETED)


def take_the_best_power(outlook: Outlook) -> Command | None:
    """changeling and insect."""
    return best(outlook, lambda use: _appeal(use.take))


def plant(outlook: Outlook) -> Command | None:
    rent = outlook.situation.facts["amount"]
    return best(
        outlook, lambda use: LOAN_OF_A_POWER * _appeal(use.take) - rent / (1 if use.choice else 2), above=0
    )


def negator(outlook: Outlook) -> Command | None:
    seat, facts = target(outlook), outlook.situation.facts
    if facts["act"] == "buy":
        return use_if(
            outlook, ENVY * change_in_worth(outlook.owners, seat, (facts["square"],)) > lap_bar(outlook)
        )
    if facts["act"] == "deal":
        parties = {each for offer in outlook.view.offers for each in offer.accepted}
        return use_if(outlook, outlook.seat not in parties)
    if facts["act"] == "stay_in_jail":
        return use_if(outlook, _rents(outlook, outlook.seat) > WORTH_A_RELEASE)
    return use_if(outlook, facts["act"] == "build")


def snail(outlook: Outlook) -> Command | None:
    return best(outlook, lambda use: -use.amount)


def warden(outlook: Outlook) -> Command | None:
    """Jail the rival with the most rent to collect, since half of it then comes to the warden."""
    return best(outlook, lambda use: use.seat is not None and _rents(outlook, use.seat))


def _rents(outlook: Outlook, seat: int) -> int:
    return sum(outlook.rent(deed.square) for deed in outlook.deeds(seat))


def warrior(outlook: Outlook) -> Command | None:
    """Pay a small rent in full, where wiping it out would forfeit the point."""
    rent = outlook.situation.facts["amount"]
    return use_if(outlook, rent > SMALL_RENT or outlook.power("warrior").points * PER_POINT <= rent)


def aim_silencer(outlook: Outlook) -> Iterator[Command]:
    """At the rent that the bot's next roll most risks; otherwise at the richest rival's shopping."""
    ahead = [(outlook.me.position + total) % SIZE for total in ODDS]
    owned = [
        square for square in ahead if SQUARES[square].price and outlook.deed(square).owner != outlook.seat
    ]
    worst = max(owned, key=outlook.rent, default=None)
    triggers: tuple[Trigger, ...]
    if worst is not None and outlook.rent(worst) >= WORTH_SILENCING:
        rival, triggers = outlook.deed(worst).owner, ("rent",)
    else:
        rival, triggers = (
            max(outlook.rivals(), key=lambda seat: outlook.view.players[seat].cash),
            ("purchase", "build"),
        )
    silencer = outlook.power("silencer")
    if silencer.ready and (silencer.aim, silencer.triggers) != (rival, triggers):
        yield UseSilencer("silencer", rival, triggers=triggers)


def speak_for_the_silenced(outlook: Outlook) -> Command | None:
    """Only if that moves money from a stronger rival to a weaker one."""
    if outlook.situation.kind == "power":
        return None  # its aim decides about an act that is held
    payer = outlook.situation.facts["payer"]
    levels_the_field = payer != outlook.seat and _rents(outlook, payer) > _rents(outlook, target(outlook))
    return outlook.first_legal([Accept()]) if levels_the_field else None


def seek_a_truce(outlook: Outlook) -> Iterator[Command]:
    """A no disarms the rival for a round, and a yes spends their Zap on whatever comes first."""
    rival = max(outlook.rivals(), key=lambda seat: outlook.view.players[seat].zaps)
    if outlook.view.players[rival].zaps and outlook.power("seeker").asked_in < outlook.view.turn.number:
        yield UseSeeker("seeker", rival, question=WillZap(outlook.seat))


def answer_the_seeker(outlook: Outlook) -> Command | None:
    if outlook.situation.kind == "response" and outlook.situation.facts.get("form") in WELCOME_PROMISES:
        return best(outlook, lambda use: use.choice == "yes")
    return None
