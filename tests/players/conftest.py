from tests.api.conftest import api, clock, start

__all__ = ["api", "clock", "start"]
