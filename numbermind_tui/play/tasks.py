"""Work for the solver, kept apart from the move that follows it."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class SolverTask(NamedTuple, Generic[T]):
    """`ask` changes nothing, so it may run on any thread or be abandoned. `apply` then moves."""

    ask: Callable[[], T]
    apply: Callable[[T], object] = lambda _: None
    instant: bool = False
    """The solver is not needed, so it is not worth a thread."""

    def now(self) -> T:
        answer = self.ask()
        self.apply(answer)
        return answer


def at_once(move: Callable[[], object]) -> SolverTask[None]:
    return SolverTask(lambda: None, lambda _: move(), instant=True)
