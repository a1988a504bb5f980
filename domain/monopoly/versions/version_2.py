"""Version 2: how it differs from version 1."""

from domain.monopoly.hooks import Hooks
from domain.monopoly.house_rules.deal_deeds import DealDeeds
from domain.monopoly.house_rules.double_go import DoubleGo
from domain.monopoly.house_rules.end_at_bankruptcy import EndAtBankruptcy
from domain.monopoly.house_rules.jackpot import Jackpot, PotFed, PotStarted
from domain.monopoly.house_rules.no_auctions import DeedUnsold, NoAuctions
from domain.monopoly.house_rules.no_jail_rent import NoJailRent
from domain.monopoly.house_rules.starting_cash import StartingCash, StartingCashSet
from domain.monopoly.model.editions import UK, US_2008
from domain.monopoly.model.rules import Rules
from domain.monopoly.versions.version_1 import CLASSIC_1, POWERS_1

AT_START = (
    "starting_cash",
    "mint",
    "proxy",
    "utilitarian",
    "deal_deeds",
    "homemaker",
    "terrorist",
    "schizoid",
)


def _in_both(rules: Rules) -> Rules:
    """What changes with or without powers."""
    return rules.amended(
        boards={**rules.boards, "us-2008": US_2008, "uk": UK},
        house_rules=(StartingCash, DoubleGo, Jackpot, NoAuctions, NoJailRent, DealDeeds, EndAtBankruptcy),
        events=(StartingCashSet, PotStarted, PotFed, DeedUnsold),
        order={
            Hooks.at_start: AT_START,
            Hooks.after_salary: ("double_go", "skipper", "utilitarian"),
            Hooks.after_landing: ("jackpot", "land_grabber", "trader", "bully"),
        },
        sums_show_their_base=True,
    )


CLASSIC_2 = _in_both(CLASSIC_1)

POWERS_2 = _in_both(POWERS_1).amended()
