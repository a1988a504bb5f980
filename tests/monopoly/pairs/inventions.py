"""Commands that no option lists, made up at random. Many are illegal, and must be refused cleanly."""

from typing import get_args

from domain.monopoly.model.board import COLOURS, PROPERTIES
from domain.monopoly.model.conditions import MEASURES, Kind
from domain.monopoly.model.editions import US
from domain.monopoly.powers.silencer import TRIGGERS


class Inventor:
    def __init__(self, random, state, seat):
        self.random, self.state, self.seat = random, state, seat

    def vary(self, command):
        """Another command of the same sort as a listed, open-ended one."""
        sort = command.get("power", command["type"])
        return {**command, **getattr(self, f"_{sort}", lambda command: {})(command)}

    def _anyone(self):
        return self.random.randrange(len(self.state.players))

    def _some(self, items, most=2):
        return self.random.sample(list(items), min(len(items), self.random.randint(0, most)))

    def _offer_trade(self, command):
        others = self.random.sample(self.state.others(self.seat), 1) + self._some(
            self.state.others(self.seat), 1
        )
        ring = list(dict.fromkeys([self.seat, *others]))
        return {"transfers": [self._transfer(giver, ring[at - 1]) for at, giver in enumerate(ring)]}

    def _transfer(self, giver, taker):
        deeds = [each.square for each in self.state.deeds_of(giver)]
        player = self.state.players[giver]
        return {
            "from": giver,
            "to": taker,
            "cash": self.random.choice((0, 0, 7, 150, player.cash)),
            "squares": self._some([each for each in deeds if not self.state.has_built_in_group(giver, each)]),
            "jail_cards": self._some(player.jail_cards),
            "powers": self._some(player.powers, 1) if self.random.random() < 0.3 else [],
        }

    def _build(self, command):
        streets = [each.square for each in self.state.group(command["squares"][0]) if each.owner == self.seat]
        return {"squares": self.random.choices(streets, k=self.random.randint(1, 6))}

    _sell = _build

    def _bid(self, command):
        return {"amount": command["amount"] + self.random.choice((3, 120, 400))}

    def _amoeba(self, command):
        return {"squares": [*command["squares"][1:], self.random.choice(command["squares"])]}

    def _butler(self, command):
        return {"amount": self.random.randint(0, 21)}

    def _mint(self, command):
        return {"amount": self.random.randint(1, 3), "bills": self._some((500, 100, 50, 20, 10, 5, 1), 3)}

    def _lloyd(self, command):
        return {"items": self._some(command["items"], 3)}

    def _silencer(self, command):
        return {"triggers": self._some(TRIGGERS, 4)}

    def _schizoid(self, command):
        if "words" in command:
            return {"words": "Is it raining?"}
        return {"condition": self._condition()} if "condition" in command else {"question": self._probe()}

    def _seeker(self, command):
        if "question" not in command:
            return {}
        target, square = command["seat"], self.random.choice(PROPERTIES)
        theirs = self.random.choice([each.square for each in self.state.deeds_of(target)] or [square])
        power = self.random.choice(self.state.players[target].powers or ["seeker"])
        forms = {
            "bomb_among": {"squares": self.random.sample(range(40), 20)},
            "holds_card": {"cards": self.random.sample(sorted(US.cards), 16)},
            "aims_at": {"seat": self._anyone()},
            "about_condition": {"question": self._probe()},
            "meets_clause": {"clause": self._condition()[0]},
            "will_buy": {"square": square},
            "will_bid": {"square": square, "amount": 40},
            "will_build": {"group": self.random.choice(COLOURS)},
            "will_mortgage": {"square": theirs},
            "will_unmortgage": {"square": theirs},
            "will_any": {
                "do": self.random.choice(("buy", "bid", "mortgage", "unmortgage")),
                "squares": self._some(PROPERTIES, 9),
            },
            "will_leave_jail": {},
            "will_challenge": {},
            "will_zap": {"seat": self._anyone()},
            "will_use": {"power": power, "seat": self.random.choice((None, None, self._anyone()))},
            "will_accept": {"transfers": [{"from": self.seat, "to": target, "cash": 1}]},
            "free_text": {"words": "Are we friends?"},
        }
        form = self.random.choice([*forms, "will_use", "will_use", "will_use"])
        return {"question": {"form": form, **forms[form]}}

    def _condition(self):
        kinds = self.random.sample(sorted(MEASURES), self.random.randint(1, 3))
        clauses = [
            {"kind": kind, "number": MEASURES[kind].high - self.random.randint(0, 1)} for kind in kinds
        ]
        more = [
            {"kind": "in_jail", "not": True},
            {"kind": "zaps", "number": 1, "at_most": True},
            {"kind": "owns", "squares": self.random.sample(PROPERTIES, 3), "or": True},
        ]
        return clauses + (self._some(more) if self.state.rules.conditions_in_full else [])

    def _probe(self):
        return self.random.choice(
            [
                {"ask": "uses_kind", "kind": self.random.choice(get_args(Kind)), "at_least": 3},
                {"ask": "uses_word", "word": "or"},
                {"ask": "names_square", "square": self.random.randrange(40)},
                {"ask": "has_clauses", "number": self.random.randint(1, 3)},
                {"ask": "meets_clauses", "seat": self._anyone(), "number": 1},
                {"ask": "is_exactly", "condition": self._condition()},
            ]
        )
