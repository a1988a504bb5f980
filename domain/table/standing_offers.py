"""The standing answers that a view offers: each settles the open question, in the way that its label says."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from domain.kernel import Command, Game, Option, Prompt, Ruleset, StandingAnswer
from domain.kernel.phrases import Phrase, Told, as_phrase, phrase
from domain.kernel.words import spoken
from domain.table import standing
from domain.table.commands import SetStandingAnswer
from domain.table.history import ruleset_of
from domain.table.rules import table_rules
from domain.table.state import TableState


class Reply(NamedTuple):
    """A way to answer in advance, with its `wording` unless that is the usual one.

    `now` tells what that comes to this time, where the wording leaves it open.
    """

    answer: str
    wording: Phrase | None = None
    now: Phrase | None = None
    choice: str | None = None


def ready_made(state: TableState, game: Game[Any], prompt: Prompt) -> Iterator[Option]:
    ruleset = ruleset_of(state)
    if prompt.kind not in ruleset.standing_answers:
        return
    by_topic = table_rules(ruleset).standing_answers_have_topics
    of_a_power = prompt.kind in ruleset.kinds_of_powers
    replies = (
        _to_a_power(ruleset, game, prompt, by_topic) if of_a_power else _to_the_rules(ruleset, game, prompt)
    )
    held = state.seats[prompt.seat].standing
    for reply in replies:
        for power, seat in _scopes(prompt, of_a_power):
            topic = prompt.topic if by_topic and power else None
            wanted = StandingAnswer(prompt.kind, reply.answer, power, seat, topic, reply.choice)
            if held and standing.in_force(state, prompt, StandingAnswer.merged(held, [wanted])) != wanted:
                continue  # A more specific answer would leave the question open.
            name = None if seat is None else state.seat_labels(ruleset)[seat]
            offer = (
                _offer(ruleset, wanted, name, reply.wording)
                if reply.wording
                else _usual(ruleset, wanted, name)
            )
            if reply.now:
                label = phrase("standing.explained", "{answer}: {now}", answer=offer.words, now=reply.now)
                offer = Option(label, offer.command)
            yield offer


@lru_cache(maxsize=4096)
def _usual(ruleset: Ruleset, wanted: StandingAnswer, name: str | None) -> Option:
    return _offer(ruleset, wanted, name, _wording(ruleset, wanted.kind, wanted.answer or ""))


def _offer(ruleset: Ruleset, wanted: StandingAnswer, name: str | None, label: Phrase) -> Option:
    """`name` is that of the seat which the answer is about."""
    kind, answer, power, seat, topic, choice = msgspec.structs.astuple(wanted)
    covers_all = kind in ruleset.kinds_of_powers and not table_rules(ruleset).standing_answers_have_topics
    extent = "every question" if covers_all else topic and _spoken_topic(topic)
    about = [power and spoken(power).capitalize(), name, extent]
    if any(about):
        scope = Told({"power": power, "seat": seat, "topic": topic}, ", ".join(filter(None, about)))
        label = phrase("standing.scoped", "{answer} ({scope})", answer=label, scope=scope)
    return Option(label, SetStandingAnswer(kind, answer, power, seat, None, topic, choice))


def _scopes(prompt: Prompt, of_a_power: bool) -> Iterator[tuple[str | None, int | None]]:
    """A yes to one power means something else to another, so such an answer always names its power."""
    yield prompt.power, None
    if prompt.about not in (None, prompt.seat):
        yield prompt.power if of_a_power else None, prompt.about


def _to_the_rules(ruleset: Ruleset, game: Game[Any], prompt: Prompt) -> list[Reply]:
    return [
        Reply(answer)
        for answer in ruleset.standing_answers[prompt.kind] or ("default",)
        if standing.command_for(game, prompt, StandingAnswer(prompt.kind, answer))
    ]


def _to_a_power(ruleset: Ruleset, game: Game[Any], prompt: Prompt, by_topic: bool) -> list[Reply]:
    """Whether to do something is answered by a type of command. How to do it is not."""
    options, default = game.legal_options(prompt), game.default(prompt)
    types = Counter(option.command.type_name() for option in options)
    allowed = [each for each in ruleset.standing_answers[prompt.kind] if each in types]

    def reply(answer: str, command: Command, *, one_of_several: bool = False) -> Reply:
        label = as_phrase(
            next((each.words for each in options if each.command == command), command.type_name())
        )
        if one_of_several:
            now = phrase("standing.now_or_first", "“{option}” now; given a choice, the first", option=label)
        else:
            now = phrase("standing.now", "“{option}” now", option=label)
        goes_without_saying = label.code in ("yes", "no") and answer != "default" and not one_of_several
        return Reply(answer, now=None if goes_without_saying else now)

    if allowed and len(types) > 1 and (by_topic or not prompt.topic):
        return [
            reply(answer, command, one_of_several=types[answer] > 1 or _has_details(command))
            for answer in allowed
            if (command := standing.command_for(game, prompt, StandingAnswer(prompt.kind, answer)))
        ]
    named = _named_choices(options, allowed) if by_topic else []
    return named if len(named) == len(options) else [*named, reply("default", default)]


def _named_choices(options: Sequence[Option], allowed: Sequence[str]) -> list[Reply]:
    choices = Counter(standing.choice_of(option.command) for option in options)
    return [
        Reply(
            option.command.type_name(),
            phrase("standing.choice", "Always answer “{option}”", option=as_phrase(option.words)),
            choice=choice,
        )
        for option in options
        if (choice := standing.choice_of(option.command))
        and choices[choice] == 1
        and option.command.type_name() in allowed
    ]


def _has_details(command: Command) -> bool:
    return bool(msgspec.to_builtins(command).keys() - {"type", "power", "choice"})


def _wording(ruleset: Ruleset, kind: str, answer: str) -> Phrase:
    plain = (
        "give the usual answer"
        if answer == "default"
        else f"answer “{spoken(answer)}” to {spoken(kind)} questions"
    )
    words = ruleset.standing_wordings.get(f"{kind} {answer}", f"Always {plain}")
    return phrase("standing.always", "{standing}", standing=Told({"kind": kind, "answer": answer}, words))


def _spoken_topic(topic: str) -> str:
    """After a colon come the particulars of one very question, which are not for reading."""
    return "this question" if ":" in topic else spoken(topic)
