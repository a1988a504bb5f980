"""What all games share: events, commands, prompts, flows, chance and the Ruleset protocol."""

from domain.kernel.chance import Chance, Draw, FairChance, RecordedChance
from domain.kernel.commands import Accept, Command, CommandSet, Pass
from domain.kernel.errors import Diverged, Illegal, Invalid, Refusal
from domain.kernel.events import ARBITER, Confidence, Event, Names, Secret
from domain.kernel.game import Correction, Game, GameEnded, GameOver, Said
from domain.kernel.match import Match, Move, Start
from domain.kernel.options import Options, Seconds
from domain.kernel.phrases import Lexicon, Phrase, Told, Words, phrase
from domain.kernel.prompts import Answer, Ask, Flow, Option, Preview, Prompt, Question
from domain.kernel.ruleset import Ruleset
from domain.kernel.since import since
from domain.kernel.standing import StandingAnswer

__all__ = [
    "ARBITER",
    "Accept",
    "Answer",
    "Ask",
    "Chance",
    "Command",
    "CommandSet",
    "Confidence",
    "Correction",
    "Diverged",
    "Draw",
    "Event",
    "FairChance",
    "Flow",
    "Game",
    "GameEnded",
    "GameOver",
    "Illegal",
    "Invalid",
    "Lexicon",
    "Match",
    "Move",
    "Names",
    "Option",
    "Options",
    "Pass",
    "Phrase",
    "Preview",
    "Prompt",
    "Question",
    "RecordedChance",
    "Refusal",
    "Ruleset",
    "Said",
    "Seconds",
    "Secret",
    "StandingAnswer",
    "Start",
    "Told",
    "Words",
    "phrase",
    "since",
]
