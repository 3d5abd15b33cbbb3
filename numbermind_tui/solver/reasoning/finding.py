"""What a technique finds."""

from typing import Generic, NamedTuple, TypeVar

from ...core.knowledge.techniques import Technique
from .grid import Known

Reason_co = TypeVar("Reason_co", covariant=True)


class Finding(NamedTuple, Generic[Reason_co]):
    """The `conclusion` follows from the rules, the `rows` and the `premises`.

    The conclusion may repeat what is known, so that it is still whole when a solution leaves
    out an earlier step. The reason holds what the sentences need, and claims nothing that is
    not in the rows or the premises.
    """

    technique: Technique
    reason: Reason_co
    rows: tuple[int, ...]
    conclusion: Known
    premises: Known
