"""The caller's own stages, tours, rule sets and score sheets. No address names anybody else's."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from maillot.server.http.dependencies import Me
from maillot.server.http.requests import Message
from maillot.server.players.items import (
    ID_PATTERN,
    BinnedItem,
    BroughtItem,
    ItemHead,
    LibraryItem,
    Revision,
    Shelf,
    Work,
)
from maillot.server.players.quotas import Quotas
from maillot.server.players.shelves import Shelves
from maillot.story import telling

router = APIRouter(prefix="/api/library", tags=["library"])

Id = Annotated[str, Path(pattern=ID_PATTERN)]


class SavedWork(Work, Message):
    revision: Revision = Field(default=0, description="The one that this was made from; 0 for a new item")
    minor: bool = Field(default=False, description="A small step: the bin need not keep the one before")


class FromBin(Message):
    revision: Revision


class BrowserStorage(Message):
    items: list[BroughtItem] = Field(max_length=Quotas.items)


class Designs(TypedDict):
    stamp: str
    items: list[LibraryItem]


class LibraryBin(TypedDict):
    items: list[BinnedItem]


class MovedIn(TypedDict):
    added: int


@router.get("", response_model=Designs)
async def read_library(request: Request, me: Me) -> Response:
    """Every stage, tour and rule set, newest first."""
    library = me.services.players.library
    stamp = library.stamp(me.player)
    headers = {"etag": f'"{stamp}"'}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    text = f'{{"stamp":"{stamp}","items":[{",".join(library.designs(me.player))}]}}'
    return Response(text, media_type="application/json", headers=headers)


@router.get("/sheets")
async def list_sheets(me: Me) -> list[ItemHead]:
    """The title of a built-in race is in the caller's language."""
    library = me.services.players.library
    last = library.last_stages(me.player)
    return [
        {**head, "name": telling.race_title(head["game"], head["name"], *last.get(head["id"], (None, None)))}
        for head in library.sheets(me.player)
    ]


@router.get("/bin")
async def read_bin(me: Me) -> LibraryBin:
    """What was deleted or replaced, latest first."""
    return {"items": me.services.players.library.bin(me.player)}


@router.delete("/bin")
async def empty_bin(me: Me) -> LibraryBin:
    await me.services.players.library.change(me.player, Shelves.empty_bin)
    return {"items": []}


@router.post("/import")
async def move_in(body: BrowserStorage, me: Me) -> MovedIn:
    """What a browser's own storage held: all of it or none, and each item only once."""
    items = [item.newcomer() for item in body.items]
    return {"added": await me.services.players.library.change(me.player, lambda own: own.move_in(items))}


@router.get("/{shelf}/{item_id}", response_model=LibraryItem)
async def read_item(shelf: Shelf, item_id: Id, me: Me) -> Response:
    return Response(
        me.services.players.library.item(me.player, shelf, item_id), media_type="application/json"
    )


@router.post("/{shelf}/{item_id}")
async def save_item(shelf: Shelf, item_id: Id, body: SavedWork, me: Me) -> ItemHead:
    """Refused as `stale` if the item has a newer revision than the one named."""
    return await me.services.players.library.change(
        me.player, lambda own: own.save(shelf, item_id, body.revision, body.content, body.minor)
    )


@router.delete("/{shelf}/{item_id}", status_code=204)
async def delete_item(shelf: Shelf, item_id: Id, revision: Annotated[Revision, Query()], me: Me) -> Response:
    """It goes to the bin."""
    await me.services.players.library.change(me.player, lambda own: own.delete(shelf, item_id, revision))
    return Response(status_code=204)


@router.post("/{shelf}/{item_id}/restore")
async def restore_item(shelf: Shelf, item_id: Id, body: FromBin, me: Me) -> ItemHead:
    """Brings a revision back from the bin, where the current one takes its place."""
    library = me.services.players.library
    return await library.change(me.player, lambda own: own.restore(shelf, item_id, body.revision))
