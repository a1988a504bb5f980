from tests.api.conftest import api, start

__all__ = ["api", "start"]
