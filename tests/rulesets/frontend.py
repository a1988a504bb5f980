"""A frontend that writes its own words. It is given the phrase book, a game's materials, and codes and values."""

import re

ENGLISH = ("text", "label", "detail")
OWN_WORDS = "…"
"""Stands for a value that a frontend would put in words of its own: a trade's terms, a roll, a pawn's move."""


def without_english(value):
    if isinstance(value, dict):
        return {name: without_english(each) for name, each in value.items() if name not in ENGLISH}
    return [without_english(each) for each in value] if isinstance(value, list) else value


def listed(words):
    *first, last = words
    return f"{', '.join(first)} and {last}" if first else last


class Frontend:
    def __init__(self, book, materials, names):
        self.book = book
        cards = {
            card["id"]: card["text"]
            for deck in ("chance", "community_chest")
            for card in materials.get(deck, ())
        }
        self.kinds = {
            "seat": lambda seat: "the Bank" if seat is None else names[seat],
            "square": lambda square: materials["board"][square]["name"],
            "amount": "${:,}".format,
            "dollars": "${:,}".format,
            "card": cards.get,
            "deck": lambda deck: deck.replace("_", " ").title(),
            "group": lambda group: group.replace("_", " "),
            "power": lambda power: power.replace("_", " "),
            "quoted": repr,
            "list": ", ".join,
        }

    def say(self, code, values, **_):
        template, names = self.book[code], set()

        def word(found):
            names.add(found[1])
            return self._word(found[1], found[2] or found[1], values[found[1]])

        sentence = re.sub(r"\{(\w+)(?::(\w+))?\}", word, template)
        assert names == values.keys(), code
        return sentence

    def _word(self, name, kind, value):
        if isinstance(value, dict) and value.keys() == {"code", "values"}:
            return self.say(**value)
        if kind in self.kinds:
            return self.kinds[kind](value)
        if kind in ("seats", "squares", "powers"):
            return listed([*map(self.kinds[kind[:-1]], value)])
        if kind == "count":
            return f"{value} {name[:-1] if value == 1 else name}"
        is_plain = isinstance(value, int | str) and name not in (
            "act",
            "length",
            "more",
            "source",
            "status",
            "switch",
            "what",
        )
        return str(value) if is_plain else OWN_WORDS


def agrees(sentence, english):
    return re.fullmatch(".+".join(map(re.escape, sentence.split(OWN_WORDS))), english) is not None
