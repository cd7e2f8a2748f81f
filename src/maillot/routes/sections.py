"""A section of road, as a stage file has it."""

from typing import NotRequired, TypedDict


class Surface(TypedDict):
    width: NotRequired[int]
    cobbles: NotRequired[bool]


class Section(Surface):
    length: int
    terrain: str
    dip: NotRequired[bool]
    place: NotRequired[str]
    summit: NotRequired[str]
    sprint: NotRequired[str]
