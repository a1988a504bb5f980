"""Games set up, and looked into, through the API."""

NO_CLOCKS = {"turn_seconds": None, "answer_seconds": None, "interval_seconds": None}
FOUR = ("Ann", "Bob", "Cat", "Dan")
ORANGE, RED = (16, 18, 19), (21, 23, 24)


def player(*powers, at=0, **rest):
    return {"powers": powers, "position": at, **rest}


def deeds(owner, *squares, **rest):
    return [{"square": square, "owner": owner, **rest} for square in squares]


class Game:
    """A name of None leaves the seat open."""

    def __init__(self, http, ruleset, names, options, scenario, version="latest"):
        seats = [{"name": name} if name else {} for name in names]
        body = {"ruleset": ruleset, "version": version, "seats": seats, "options": NO_CLOCKS | options}
        created = _checked(http.post("/v1/games", json=body | ({"scenario": scenario} if scenario else {})))
        self.id, self.token, self.seats = created["id"], created["token"], created["seats"]
        self.arbiter_token = created.get("arbiter_token")
        self._http, self._path = http, f"/v1/games/{self.id}"
        self._headers = {"Authorization": f"Bearer {self.token}"}

    def view(self):
        return _checked(self._http.get(self._path, headers=self._headers))

    def records(self, after=0):
        reply = self._http.get(f"{self._path}/records?after={after}&limit=1000", headers=self._headers)
        return _checked(reply)["records"]

    def events(self, type):
        return [event for record in self.records() for event in record["events"] if event["type"] == type]

    def send(self, type, by=None, **fields):
        command = {"type": type, "as": by, **fields}
        return _checked(self._http.post(f"{self._path}/commands", json=command, headers=self._headers))

    def replace_token(self):
        _checked(self._http.post(f"{self._path}/tokens", json={}, headers=self._headers))

    def play_out(self):
        """Give every question its default."""
        view = self.view()
        while view["status"] != "finished":
            view = self.send(**view["prompts"][0]["default"])["game"]


def _checked(reply):
    assert reply.is_success, reply.text
    return reply.json()
