"""What passes between the bot and a worker: pickles, over the worker's standard input and output."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class WorkerDied(Exception):
    """It was killed, or passed the time limit. The next job gets a new one."""


@dataclass(frozen=True)
class Callback(Generic[P, T]):
    """A function that stays in the bot when it is handed to a job. The job waits for each answer."""

    function: Callable[P, T]

    def __call__(self, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.function(*args, **kwargs)


@dataclass(frozen=True)
class CallbackRequest:
    callback: int
    args: tuple[Any, ...]
    kwargs: dict[str, Any]


@dataclass(frozen=True)
class Returned:
    value: Any


@dataclass(frozen=True)
class Raised:
    error: Exception
    frames: str
