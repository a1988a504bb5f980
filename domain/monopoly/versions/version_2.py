"""Version 2: how it differs from version 1."""

from domain.monopoly.model.editions import UK, US_2008
from domain.monopoly.model.rules import Rules
from domain.monopoly.versions.version_1 import CLASSIC_1, POWERS_1


def _in_both(rules: Rules) -> Rules:
    """What changes with or without powers."""
    return rules.amended(
        boards={**rules.boards, "us-2008": US_2008, "uk": UK},
    )


CLASSIC_2 = _in_both(CLASSIC_1)

POWERS_2 = _in_both(POWERS_1).amended()
