"""What a library holds. The server keeps an item as it is given, and checks it when it is raced or scored."""

import hashlib
import json
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr, model_validator
from typing_extensions import TypedDict

from maillot.files.fields import Wrong
from maillot.i18n import lazy

Shelf = Literal["stages", "tours", "rules", "sheets"]
Fate = Literal["deleted", "replaced"]

ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"
ItemId = Annotated[str, Field(pattern=ID_PATTERN)]
Revision = Annotated[int, Field(ge=0, le=10**12)]
Moment = Annotated[float, Field(ge=0, le=10**13, description="Milliseconds since 1970")]


class Content(NamedTuple):
    game: str
    name: str
    text: str
    """A JSON object of the game, the name, `data` and `extra`."""
    digest: str
    size: int


class Work(BaseModel):
    model_config = ConfigDict(extra="forbid")

    game: str = Field(max_length=40)
    name: str = Field(max_length=500)
    data: dict[str, object] = Field(description="The stage, tour, rule set or score book")
    extra: dict[str, object] | None = Field(default=None, description="Whatever else its editor keeps")
    _content: Content = PrivateAttr()

    @model_validator(mode="after")
    def _write_out(self) -> Self:
        whole = {"game": self.game, "name": self.name, "data": self.data, "extra": self.extra}
        try:
            text = json.dumps(whole, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
            encoded = text.encode()
        except (ValueError, RecursionError):
            raise Wrong(lazy("holds a number or a character that JSON cannot")) from None
        self._content = Content(self.game, self.name, text, hashlib.sha256(encoded).hexdigest(), len(encoded))
        return self

    @property
    def content(self) -> Content:
        return self._content


class Newcomer(NamedTuple):
    """An item from elsewhere, which keeps its id and date if it can."""

    shelf: Shelf
    id: str
    saved: float
    content: Content
    fate: Fate | None = None


class BroughtItem(Work):
    shelf: Shelf
    id: ItemId
    saved: Moment

    def newcomer(self) -> Newcomer:
        return Newcomer(self.shelf, self.id, self.saved, self.content)


class ItemHead(TypedDict):
    shelf: Shelf
    id: str
    revision: int
    game: str
    name: str
    saved: Moment


class LibraryItem(ItemHead):
    data: dict[str, object]
    extra: dict[str, object] | None


class BinnedItem(ItemHead):
    fate: Fate
    binned: Moment


def item_json(text: str, **head: object) -> str:
    """Stored content with more keys in front. It is not parsed, which would hold up the server."""
    return f"{json.dumps(head)[:-1]},{text[1:]}"
