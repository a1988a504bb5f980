"""The games to record. They are seeded, so the same rules and bots give the same files."""

from collections import Counter
from itertools import count
from random import Random

from domain.monopoly.catalog import POWERS
from domain.monopoly.model.events.powers import PowerUsed, Zapped
from tests.table.harness import NAMES, everyone, fork, sit
from tests.table.shorthand import crowded

SEATS = {"politricks": 1, "sorry-democrat": 4}
CORRECTIONS = {
    "monopoly": {"transfers": [{"from": 0, "to": 1, "cash": 50}]},
    "powers-monopoly": {"transfers": [{"from": None, "to": 1, "cash": 50}]},
    "sorry-democrat": {"players": [{"pawns": [64, 64, 64, 64]}]},
}
MOST_GAMES = 200
MOST_RECORDS = 200


def eventful(ruleset):
    """A short, whole game with guests, chat, a timeout, an undo, a pause and two disputes."""
    name, version = ruleset.id, ruleset.version
    seats, rounds = SEATS.get(name, 3), 1 if name == "sorry-democrat" else 3
    game = sit(name, [{}] * seats, version=version, turn_seconds=60, answer_seconds=30, max_rounds=rounds)
    for seat in range(seats):
        game.join(seat, NAMES[seat], f"entropy {seat}")
    if game.table.ruleset.recommended_answers:
        game.send(0, "standing_answer", preset="recommended")
    game.play(3).wait(60)
    ask(game, True, "undo", to=game.seq - 2)
    game.send(0, "chat", text="Zoë is watching \U0001f3b2")
    ask(game.play(2), True, "pause")
    game.send(0, "resume")
    ask(game.play(2), False, "dispute", record=game.seq, reason="I doubt it")
    ask(game, True, "dispute", record=game.seq - 2, reason="A slip", correction=CORRECTIONS.get(name))
    return game.play()


def ask(game, approve, type, **fields):
    game.send(0, type, **fields)
    while voters := game.table.state.yet_to_vote:
        game.send(voters[0], "vote", approve=approve)


def forked(game):
    """Its last few moves, played again with fresh dice."""
    return fork(game, game.table.state.recent[-4][0]).play(bot="standard")


def powers_used(records):
    """Those that did something: a use that was Zapped does not count."""
    uses = Counter()
    for event in (event for record in records for event in record.events):
        if isinstance(event, PowerUsed | Zapped):
            uses[event.power] += 1 if isinstance(event, PowerUsed) else -1
        elif event.rule in POWERS:
            uses[event.rule] += 1
    return {power for power, times in uses.items() if times > 0}


def with_every_power(version):
    """Crowded games, each stopped once it has used the last of the powers that it is going to."""
    missing = set(POWERS)
    for seed in count():
        if not missing:
            return
        assert seed < MOST_GAMES, f"Random play never used {', '.join(sorted(missing))}."
        trial = played(version, sorted(missing), seed, lambda game: game.seq >= MOST_RECORDS)
        if new := powers_used(trial.log) & missing:
            game = played(version, sorted(missing), seed, lambda game, new=new: new <= powers_used(game.log))
            missing -= new
            yield resigned(game)


def played(version, wanted, seed, enough):
    """Random play, with up to four powers each."""
    random = Random(seed)
    powers = random.sample(wanted, min(16, len(wanted)))
    powers += random.sample(sorted(POWERS.keys() - powers), max(0, 8 - len(powers)))
    game = crowded(powers, seed, version=version)
    while game.status == "playing" and not enough(game):
        game.improvise(bot=random.choice(["random", "standard"]))
    return game


def resigned(game):
    while game.status == "playing":
        actions = (each["command"] for each in game.view(everyone(game))["actions"])
        resign = next((command for command in actions if command["type"] == "resign"), None)
        game.send(everyone(game), **resign) if resign else game.step()
    return game.play()
