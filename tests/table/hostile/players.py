"""The people at the table. They know only what their views show."""

from contextlib import suppress

import msgspec

from bots.registry import strategy
from bots.situation import Situation
from domain.kernel import Refusal
from domain.table.times import milliseconds

SUCCESSORS = ("bot", "invite", "forfeit")


class Hostile:
    """Sends whatever it can think of, as often as it likes, and at the worst moment."""

    def __init__(self, trial, seat):
        self.trial, self.game, self.random, self.seat = trial, trial.game, trial.random, seat

    def act(self):
        view = self.game.view(self.seat)
        tactics = [self.hammer, self.toggle, self.dither, self.beg, self.meddle, self.meddle, self.play]
        in_debt = any(each["kind"] == "debt" for each in self._prompts(view))
        (self.beg if in_debt else self.random.choice(tactics))(view)

    def hammer(self, view):
        command = self.random.choice(self._listed(view) or [{"type": "resume"}])
        self._repeat([command], self.random.choice([2, 3, 30]))

    def toggle(self, view):
        """Two commands of one type, by turns."""
        pairs = [
            [{"type": "raise_hand", "when": "always"}, {"type": "raise_hand", "when": "never"}],
            [{"type": "fed_up", "value": True}, {"type": "fed_up", "value": False}],
            [{"type": "hand_to_bot"}, {"type": "hand_to_bot", "bot": None}],
        ]
        self._repeat(self.random.choice(pairs), self.random.choice([4, 50]))
        self._try({"type": "hand_to_bot", "bot": None})

    def dither(self, view):
        """Make a move late, and take it back."""
        for _ in range(3):
            moves = [
                each for each in self._listed(view) if each["type"] in ("mortgage", "end_turn", "decline")
            ]
            if not moves or not self._prompts(view):
                return
            self._wait_out(view, 0.7)
            if record := self._try(self.random.choice(moves)):
                self._try({"type": "undo", "to": record.seq - 1})
            view = self.game.view(self.seat)

    def beg(self, view):
        """Ask the others for money, and let them take their time."""
        for other in self.trial.others(self.seat):
            if self._try(
                {"type": "offer_trade", "transfers": [{"from": other, "to": self.seat, "cash": 1000}]}
            ):
                return

    def meddle(self, view):
        anyone, record = self.random.randrange(len(view["seats"])), self.random.randint(1, view["seq"])
        theft = {"transfers": [{"from": anyone, "to": self.seat, "cash": 1}]}
        requests = [
            {"type": "undo", "to": max(1, view["seq"] - self.random.randint(1, 30))},
            {"type": "dispute", "record": record, "reason": "No"},
            {"type": "dispute", "record": record, "reason": "Mine", "correction": theft},
            {"type": "replace_seat", "seat": anyone, "with": self.random.choice(SUCCESSORS)},
            {"type": "pause"},
            {"type": "resume"},
            {"type": "vote", "approve": self.random.random() < 0.5},
        ]
        self._try(self.random.choice(requests))
        if self.trial.hostile_resigns and self.game.table.match.game.round() > 1:
            self._try({"type": "resign"})

    def play(self, view):
        if prompts := self._prompts(view):
            self._wait_out(view, 0.9)
            self._try(prompts[0]["default"])

    def _prompts(self, view):
        return [each for each in view["prompts"] if each["seat"] == self.seat]

    def _listed(self, view):
        options = [*view["actions"], *(option for each in self._prompts(view) for option in each["options"])]
        return [each["command"] for each in options if each["command"]["type"] not in ("resign", "draw")]

    def _wait_out(self, view, share):
        deadline = min(milliseconds(each["deadline"]) for each in view["prompts"])
        self.trial.wait(int((deadline - self.game.now) * share))

    def _repeat(self, commands, times):
        refusals = 0
        for nth in range(times):
            command = {key: value for key, value in commands[nth % len(commands)].items() if key != "prompt"}
            refusals += self._try(command) is None
            if refusals > 2:
                return

    def _try(self, command):
        with suppress(Refusal):
            return self.trial.send(self.seat, command)


class Honest:
    """Plays promptly, ignores the hostile seat's offers, and is too trusting: it counts on others to refuse."""

    def __init__(self, trial, seat):
        self.trial, self.game, self.seat = trial, trial.game, seat

    def act(self):
        """Whether there was anything to do. A refusal fails the trial: no honest move may be turned away."""
        table, trial = self.game.table, self.trial
        asked = next((each for each in reversed(table.open_prompts()) if self._will_answer(each)), None)
        if asked and asked.prompt.kind == "vote":
            return trial.send(self.seat, {"type": "vote", "approve": self._agrees(), "prompt": asked.id})
        if asked and asked.prompt.kind == "closing":
            return trial.send(self.seat, {"type": "accept"})
        if asked:
            command = msgspec.to_builtins(standard_answer(table, asked, trial.random))
            return trial.send(self.seat, command | {"prompt": asked.id})
        wanted = [
            each["command"] for each in self.game.view(self.seat)["actions"] if self._wants(each["command"])
        ]
        return wanted and trial.send(self.seat, trial.random.choice(wanted))

    def is_asked(self):
        return any(
            self._will_answer(each) and not each.prompt.anyone for each in self.game.table.open_prompts()
        )

    def _will_answer(self, asked):
        prompt = asked.prompt
        begged = prompt.kind == "trade" and prompt.about == self.trial.hostile
        return prompt.seat == self.seat and not begged

    def _agrees(self):
        table, left = self.game.table, self.trial.left
        if not table.state.ballot or table.state.ballot.kind == "pause":
            return True
        return (
            table.state.seats[left].has_owner and table.match.game.in_play(left) and not self.trial.guest_came
        )

    def _wants(self, command):
        if command["type"] == "replace_seat":
            return (command["seat"], command["with"]) == (self.trial.left, self.trial.successor)
        return command["type"] == "resume" and self.trial.random.random() < 0.3


def standard_answer(table, asked, random):
    situation = Situation(table.match.game, asked.prompt, random)
    return strategy(table.state.ruleset, "standard")(situation).repeats()[0]
