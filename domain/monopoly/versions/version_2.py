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
from domain.monopoly.model.events import secret_bids
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.strengths import STRENGTHS_2
from domain.monopoly.model.verdicts import Judge
from domain.monopoly.pipelines import arbitration
from domain.monopoly.powers import (
    butler,
    depositor,
    homemaker,
    lloyd,
    mint,
    negator,
    realtor,
    schizoid,
    seeker,
    silencer,
    skipper,
    tweak,
    waiter,
)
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
        events=(StartingCashSet, PotStarted, PotFed, DeedUnsold, *secret_bids.EVENTS),
        order={
            Hooks.at_start: AT_START,
            Hooks.after_salary: ("double_go", "skipper", "utilitarian"),
            Hooks.after_landing: ("jackpot", "land_grabber", "trader", "bully"),
        },
        sums_show_their_base=True,
        bidders_may_raise_cash=True,
        bids_may_have_ceilings=True,
        offers_can_be_reworked=True,
        refusals_are_noted=True,
    )


CLASSIC_2 = _in_both(CLASSIC_1)

POWERS_2 = _in_both(POWERS_1).amended(
    powers=(
        butler.Butler2, depositor.Depositor2, homemaker.Homemaker2, lloyd.Lloyd2, mint.Mint2, negator.Negator2,
        realtor.Realtor2, schizoid.Schizoid2, seeker.Seeker2, silencer.Silencer2, skipper.Skipper2, tweak.Tweak2,
        waiter.Waiter2,
    ),
    effects=(arbitration.Referral, depositor.NewMortgage, silencer.Silence2),
    events=(
        arbitration.QuestionJudged, arbitration.QuestionReferred, butler.OwnTipSet, depositor.MortgageDated,
        schizoid.ConditionSealed, schizoid.ConditionUnsealed, schizoid.FirstLapRun, silencer.MessageHeld,
    ),
    commands=(Judge,),
    order={
        Hooks.ease_payment: ("depositor", "realtor", "proxy", "visa"),
        Hooks.estimate_payment: ("liquifier", "depositor", "realtor", "proxy", "visa", "tweak"),
        Hooks.on_decision: ("silencer", "negator", "tweak"),
    },
    strengths=STRENGTHS_2,
    conditions_in_full=True,
    intentions_about_sets=True,
    zaps_say_when_they_decide=True,
)  # fmt: skip
