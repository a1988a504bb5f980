"""A program written against the first release. Run with the client generated from that spec on the path."""

import json
import sys
from io import BytesIO
from itertools import count
from random import Random

from houserules_client import AuthenticatedClient, Client, models
from houserules_client.api.evidence import audit_export, export_game
from houserules_client.api.live import list_records
from houserules_client.api.lobby import create_game, list_games
from houserules_client.api.play import get_game, send_command
from houserules_client.api.rulesets import get_ruleset, list_rulesets
from houserules_client.types import File

TABLES = {
    "powers-monopoly": (models.PowersMonopolyRequest, models.MonopolyPowersOptions(max_rounds=3), 3),
    "monopoly": (models.MonopolyRequest, models.MonopolyOptions(max_rounds=3), 2),
    "sorry-democrat": (models.SorryDemocratRequest, models.SorryOptions(max_rounds=1), 4),
    "politricks": (models.PolitricksRequest, models.PolitricksOptions(max_rounds=1), 1),
}
anyone = Client(sys.argv[1], raise_on_unexpected_status=True)


def play(ruleset):
    request, options, seats = TABLES[ruleset]
    names = [models.SeatRequest(name=name) for name in ("Ann", "Bob", "Cy", "Di")[:seats]]
    created = create_game.sync(client=anyone, body=request(ruleset=ruleset, seats=names, options=options))
    client = AuthenticatedClient(sys.argv[1], token=created.token, raise_on_unexpected_status=True)
    random, view = Random(0), get_game.sync(created.id, client=client)
    for sent in count():
        if view.status == "finished":
            break
        prompt = view.prompts[0]
        command = random.choice([prompt.default, prompt.options[0].command])
        if sent == 2:
            command = models.UndoCommand(type_="undo", to=1)
        result = send_command.sync(created.id, client=client, body=command)
        assert isinstance(result, models.CommandResult), result
        view = result.game
    records = list_records.sync(created.id, client=client, limit=1000).records
    export = File(BytesIO(export_game.sync(created.id, client=client).encode()))
    report = audit_export.sync(client=anyone, body=export)
    return {"id": created.id, "records": len(records), "verdict": report.verdict}


assert isinstance(list_games.sync(client=anyone), models.Lobby)
hosted = [each.id for each in list_rulesets.sync(client=anyone).rulesets]
assert all(get_ruleset.sync(each, client=anyone).version == 1 for each in hosted)
print(json.dumps({each: play(each) for each in hosted}))
