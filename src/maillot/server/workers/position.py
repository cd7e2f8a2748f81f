"""A game as it is handed to a worker."""

from dataclasses import dataclass

from maillot.engine.core.data import Data
from maillot.engine.core.tour import Tour
from maillot.files.records import from_record


@dataclass(frozen=True)
class Position:
    """It holds nothing of the chance to come."""

    record: Data

    def tour(self) -> Tour:
        return from_record(self.record)
