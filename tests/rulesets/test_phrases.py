"""Games can be told in any language: from codes and values, with none of the server's English."""

import ast
import re
from collections import defaultdict
from pathlib import Path
from string import Formatter

import pytest

import domain
from domain.kernel import Option, Pass, Question, Refusal
from domain.kernel.stored import read_back
from domain.monopoly.catalog import POWERS
from domain.table.catalog import any_event
from service.phrase_book import phrase_book, phrases_in_source
from tests.rulesets.frontend import Frontend, agrees, without_english
from tests.table.harness import as_json, everyone, refused, sit

PUBLISHED = Path(__file__).with_name("published_phrases.txt")
RAW_ID = re.compile(r"(?<![`\w])[a-z]+_[a-z_]+(?![`\w])")
LONG_IDS = [power for power in POWERS if "_" in power]
HANDS = {
    "players": [{"powers": LONG_IDS}, {"powers": ["insect", "plant"]}, {"powers": ["changeling", "lloyd"]}]
}

GAMES = [
    ("monopoly", 3, {"max_rounds": 12}),
    ("monopoly", 2, {"max_rounds": 6, "version": 2, "auction": "sealed"}),
    ("powers-monopoly", 3, {"max_rounds": 7, "scenario": HANDS}),
    ("powers-monopoly", 8, {"max_rounds": 2, "version": 2}),
    ("sorry-democrat", 4, {"max_rounds": 2, "version": 2}),
    ("politricks", 1, {"max_rounds": 3}),
]


def sayings(view):
    """Each question and option, with its English."""
    for prompt in view["prompts"]:
        yield prompt, prompt["text"]
    for option in [*view["actions"], *(each for prompt in view["prompts"] for each in prompt["options"])]:
        yield option, option["label"]


def refusals(game):
    """What the rules say to the options that they leave out, and to a command from the wrong seat."""
    rules = game.table.match.game
    for prompt in game.table.match.prompts:
        for command in (Pass(), *(option.command for option in prompt.options())):
            try:
                rules.check(prompt, command)
            except Refusal as refusal:
                yield (
                    as_json({"code": refusal.words.code, "values": refusal.words.plain_values()}),
                    refusal.detail,
                )


@pytest.mark.parametrize(("ruleset", "seats", "setup"), GAMES)
def test_a_whole_game_is_told_from_codes_and_values_alone(ruleset, seats, setup):
    game, told = sit(ruleset, seats, **setup), set()
    names = [seat["name"] for seat in game.view()["seats"]]
    frontend = Frontend(phrase_book().phrases, as_json(game.table.ruleset.describe()), names)
    while game.status != "finished":
        for saying, english in (*sayings(game.view(everyone(game))), *refusals(game)):
            if english not in told:
                told.add(english)
                assert agrees(frontend.say(**without_english(saying)), english), saying
        game.improvise("standard")

    shape, names = any_event(game.table.ruleset), game.table.state.names
    for event in (event for record in game.records(everyone(game)) for event in record["events"]):
        fields = {name: value for name, value in event.items() if name not in ("text", "salt")}
        assert read_back(fields, shape).tell(names) == event["text"]
        told.add(event["text"])
    assert len(told) > 50
    assert [sentence for sentence in told if RAW_ID.search(sentence)] == []


def test_a_vote_and_a_refusal_say_what_they_are_about():
    game = sit("monopoly", 2, scenario={"first": 0, "dice": [1, 2], "players": [{"cash": 45}, {}]})
    game.send(0, "roll")
    why = refused(game, 0, "buy").words
    game.send(0, "undo", to=1)

    (vote,) = game.view(1)["prompts"]

    assert (why.code, why.plain_values()) == ("purchase.too_dear", {"square": 3, "amount": 60, "cash": 45})
    assert (vote["code"], vote["values"]) == ("vote.question_undo", {"seat": 0, "record": 1})
    assert vote["facts"]["undoes"] == vote["facts"]["chance"] == [2]


def test_a_ruleset_may_still_use_plain_text():
    question = Question(0, "hold", "Hold {it}?", [Option("No", Pass())], Pass())

    assert (question.text(), question.options()[0].label) == ("Hold {it}?", "No")
    assert (question.phrase().code, question.phrase().plain_values()) == ("verbatim", {"text": "Hold {it}?"})


def test_a_code_has_one_template():
    templates = defaultdict(set)
    for code, template in phrases_in_source():
        templates[code].add(template)

    assert {code: each for code, each in templates.items() if len(each) > 1} == {}


def test_a_published_code_keeps_its_values():
    def signature(code, template):
        return " ".join([code, *sorted({name for _, name, _, _ in Formatter().parse(template) if name})])

    today = {signature(*each) for each in phrase_book().phrases.items()}

    assert set(PUBLISHED.read_text().splitlines()) - today == set()


def calls():
    for path in Path(domain.__file__).parent.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and node.args:
                yield f"{path.name}:{node.lineno}", ast.unparse(node.func).rpartition(".")[2], node


def test_the_rules_give_no_bare_english_and_each_template_has_its_values():
    takes_words = {"Option", "option", "offer", "choose", "ask", "Illegal", "Invalid", "NotYours"}
    for place, name, call in calls():
        if name in takes_words:
            bare = [
                each
                for each in call.args
                if isinstance(each, ast.JoinedStr) or isinstance(getattr(each, "value", None), str)
            ]
            assert not bare, f"{place} needs a phrase"
        elif name == "phrase" and all(each.arg for each in call.keywords):
            named = {field for _, field, _, _ in Formatter().parse(call.args[1].value) if field}
            assert named == {each.arg for each in call.keywords}, place
