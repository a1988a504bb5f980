"""Writes that are made at the same moment share a round trip, and so a sync of the store's disk."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from time import sleep
from typing import Any, Generic, TypeVar

Request = TypeVar("Request")


class Gathering(Generic[Request]):
    """The first caller lets all others who are ready add theirs, and sends the lot. It waits for nobody else."""

    def __init__(self, exchange: Callable[[Sequence[Request]], list[Any]]) -> None:
        self._exchange = exchange
        self._requests: list[Request] = []
        self._replies: Future[list[Any]] = Future()
        self._lock = threading.Lock()

    def exchange(self, requests: Sequence[Request], closing: Sequence[Request] = ()) -> list[Any]:
        """The replies to both. The first caller's `closing` is sent once, after the requests of all."""
        with self._lock:
            start, promised = len(self._requests), self._replies
            self._requests += requests
        if start == 0:
            try:
                promised.set_result(self._exchange([*self._gathered(), *closing]))
            except BaseException as error:
                promised.set_exception(error)
        replies = promised.result()
        return replies[start : start + len(requests)] + replies[len(replies) - len(closing) :]

    def _gathered(self) -> list[Request]:
        try:
            sleep(0)
        finally:
            with self._lock:
                gathered, self._requests, self._replies = self._requests, [], Future()
        return gathered
