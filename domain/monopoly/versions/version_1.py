"""Version 1, as released. Stored games are decided again by these lists, so nothing here may change."""

from domain.monopoly.hooks import Hooks, power, switch
from domain.monopoly.model.commands import CLASSIC_COMMANDS, Use, Zap
from domain.monopoly.model.editions import US
from domain.monopoly.model.events import money, movement, property, turns
from domain.monopoly.model.events import powers as uses
from domain.monopoly.model.rules import Rules
from domain.monopoly.model.strengths import STRENGTHS
from domain.monopoly.powers import (
    about_face,
    amoeba,
    anomaly,
    architect,
    bully,
    butler,
    centralizer,
    changeling,
    clone,
    dealer,
    depositor,
    deuce,
    gambler,
    grief,
    homemaker,
    insect,
    land_grabber,
    laser,
    liquifier,
    lloyd,
    mint,
    mobile_home,
    negator,
    negotiator,
    passenger,
    plant,
    proxy,
    queue,
    realtor,
    schizoid,
    seeker,
    silencer,
    skipper,
    slug,
    snail,
    snatcher,
    speedster,
    taxman,
    terrorist,
    trader,
    tram,
    transporter,
    trasher,
    triplicate,
    tweak,
    usurer,
    utilitarian,
    visa,
    waiter,
    warden,
    warrior,
    witch,
)  # fmt: skip

CLASSIC_EVENTS = (
    money.ChargeWaived, money.DealFellThrough, money.DebtOwed, money.Paid, movement.CardDiscarded,
    movement.CardDrawn, movement.CardsSeen, movement.DiceHidden, movement.DiceRolled, movement.DiceSet,
    movement.DoublesRolled, movement.JailCardMoved, movement.JailRollFailed, movement.Jailed, movement.Moved,
    movement.PassedGo, movement.Released, property.AuctionClosed, property.AuctionOpened, property.BidPlaced,
    property.BidderLeft, property.BuildingsSet, property.Built, property.Declined, property.DeedMoved,
    property.Mortgaged, property.OfferAccepted, property.OfferClosed, property.Sold, property.TradeOffered,
    property.Unmortgaged, turns.FirstPlayerChosen, turns.HandRaised, turns.IntervalJoined,
    turns.IntervalOpened, turns.IntervalPassed, turns.PlayerPlaced, turns.Resigned, turns.TurnBegan,
    turns.TurnCut, turns.WentBankrupt,
)  # fmt: skip

POWERS = (
    about_face.AboutFace, amoeba.Amoeba, anomaly.Anomaly, architect.Architect, bully.Bully, butler.Butler,
    centralizer.Centralizer, changeling.Changeling, clone.Clone, dealer.Dealer, depositor.Depositor,
    deuce.Deuce, gambler.Gambler, grief.Grief, homemaker.Homemaker, insect.Insect, land_grabber.LandGrabber,
    laser.Laser, liquifier.Liquifier, lloyd.Lloyd, mint.Mint, mobile_home.MobileHome, negator.Negator,
    negotiator.Negotiator, passenger.Passenger, plant.Plant, proxy.Proxy, queue.Queue, realtor.Realtor,
    schizoid.Schizoid, seeker.Seeker, silencer.Silencer, skipper.Skipper, slug.Slug, snail.Snail,
    snatcher.Snatcher, speedster.Speedster, taxman.Taxman, terrorist.Terrorist, trader.Trader, tram.Tram,
    transporter.Transporter, trasher.Trasher, triplicate.Triplicate, tweak.Tweak, usurer.Usurer,
    utilitarian.Utilitarian, visa.Visa, waiter.Waiter, warden.Warden, warrior.Warrior, witch.Witch,
)  # fmt: skip
"""The deal draws from these by position."""

EFFECTS = (
    lloyd.Insurance, negator.Ban, plant.Graft, seeker.Promise, silencer.Silence, skipper.SkippedSide,
    slug.StickySpot, snail.BuildingBan, utilitarian.UtilityLock, visa.Tally, waiter.HeldCard, witch.Curse,
)  # fmt: skip

POWER_EVENTS = (
    power.PowersDealt, switch.PowerSwitched, uses.CardIgnored, uses.PowerEnded, uses.PowerMoved,
    uses.PowerUsed, uses.SecretLearned, uses.ZapEarned, uses.Zapped, butler.TipSet, gambler.ClaimChallenged,
    gambler.ClaimStood, gambler.RollClaimed, homemaker.HoardChanged, insect.PowerCopied, laser.DeedDrawn,
    lloyd.InsuranceClaimed, lloyd.Insured, mint.BillsCounted, negator.Negated, plant.Grafted,
    plant.GraftsEnded, schizoid.ConditionProbed, schizoid.ConditionSet, seeker.FactTold, seeker.PromiseKept,
    seeker.QuestionPut, seeker.WordGiven, silencer.RentDemanded, silencer.Silenced, silencer.SilencerAimed,
    skipper.JailSkipped, skipper.SideDue, skipper.SideSkipped, skipper.SkippingEnded, slug.SpotLeft,
    slug.Stuck, snail.OrderCapped, terrorist.BombExploded, terrorist.BombPlanted, terrorist.PlantingBarred,
    tweak.NumberTweaked, utilitarian.UtilitiesLocked, visa.Tallied, visa.TallyInherited,
    visa.TallyLineSettled, waiter.CardKept, waiter.HeldCardPlayed, warrior.PointEarned, witch.CurseLifted,
    witch.Cursed,
)  # fmt: skip

POWER_COMMANDS = (
    Zap, Use, lloyd.UseLloyd, mint.UseMint, schizoid.UseSchizoid, seeker.UseSeeker, silencer.UseSilencer,
)  # fmt: skip

CLASSIC_1 = Rules(boards={"us": US}, events=CLASSIC_EVENTS, commands=CLASSIC_COMMANDS)

POWERS_1 = CLASSIC_1.amended(
    powers=POWERS,
    effects=EFFECTS,
    events=POWER_EVENTS,
    commands=POWER_COMMANDS,
    order={
        Hooks.at_start: ("mint", "proxy", "utilitarian", "homemaker", "terrorist", "schizoid"),
        Hooks.on_turn: ("amoeba", "skipper"),
        Hooks.before_roll: ("lloyd", "triplicate", "gambler", "speedster"),
        Hooks.after_throw: ("triplicate", "gambler", "anomaly", "tweak"),
        Hooks.total_roll: ("speedster", "tweak"),
        Hooks.direct_roll: ("tram", "about_face"),
        Hooks.on_pass: ("sticky_spot", "skipper", "passenger"),
        Hooks.on_arrive: ("skipper", "passenger"),
        Hooks.on_land: ("terrorist", "slug", "transporter"),
        Hooks.on_new_lap: ("skipped_side", "insect"),
        Hooks.after_salary: ("skipper", "utilitarian"),
        Hooks.end_lap: ("tally", "terrorist"),
        Hooks.after_landing: ("land_grabber", "trader", "bully"),
        Hooks.after_reveal: ("dealer", "anomaly"),
        Hooks.before_jail: ("skipped_side", "warden"),
        Hooks.find_collector: ("mobile_home", "usurer"),
        Hooks.rate_street: ("mobile_home", "clone"),
        Hooks.reduce_rent: ("plant", "curse", "warrior"),
        Hooks.before_paying_rent: ("insurance", "curse"),
        Hooks.after_rent: ("warrior", "witch", "schizoid", "changeling"),
        Hooks.adjust_payment: ("liquifier", "proxy", "tweak", "taxman"),
        Hooks.redirect_payment: ("taxman", "warden"),
        Hooks.ease_payment: ("depositor", "proxy", "visa"),
        Hooks.take_cut: ("depositor", "butler", "warden"),
        Hooks.on_decision: ("silencer", "negator"),
        Hooks.price_purchase: ("realtor", "snatcher"),
        Hooks.estimate_price: ("realtor", "snatcher"),
        Hooks.estimate_payment: ("liquifier", "depositor", "proxy", "visa"),
        Hooks.excuses: ("architect", "centralizer"),
    },
    strengths=STRENGTHS,
    free_parking_earns_zap=True,
    one_mortgage_a_turn=True,
    selling_bars_rebuilding=True,
    powers_may_be_traded=True,
    scenario_may_break_layout=True,
)
