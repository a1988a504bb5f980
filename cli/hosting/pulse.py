"""A child's signs of life, over a pipe, by which its supervisor tells a hung process from a busy one."""

import os
from contextlib import suppress


class Pulse:
    def __init__(self) -> None:
        self._reading, self.descriptor = os.pipe()
        for end in (self._reading, self.descriptor):
            os.set_blocking(end, False)

    def felt(self) -> bool:
        """Whether there has been a beat since the last call."""
        with suppress(BlockingIOError):
            return bool(os.read(self._reading, 2**16))
        return False

    def close(self) -> None:
        os.close(self._reading)
        os.close(self.descriptor)


def beat(descriptor: int | None) -> None:
    if descriptor is not None:
        with suppress(OSError):
            os.write(descriptor, b".")
