"""The caller as a player: their names, their devices, and their leaving."""

import time

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field, field_validator
from typing_extensions import TypedDict

from maillot.files.errors import unknown
from maillot.files.fields import Wrong
from maillot.i18n import languages, lazy
from maillot.server.http.dependencies import Caller, Me
from maillot.server.http.requests import Claim, Message, Name, Word
from maillot.server.players.devices import Device, label_for
from maillot.server.players.profile import MOST_RIDERS
from maillot.server.tables.audience import RECONNECT
from maillot.server.tables.membership import Membership

router = APIRouter(prefix="/api/me", tags=["player"])


class ProfileChange(Message):
    """A key that is left out stays as it is."""

    name: Name = ""
    team: Name = ""
    riders: list[Name] = Field(default=[], max_length=MOST_RIDERS)
    language: Word | None = None

    @field_validator("language")
    @classmethod
    def _check_language(cls, code: str | None) -> str | None:
        if code is not None and code not in languages():
            raise Wrong(unknown(lazy("language"), code, list(languages())))
        return code


class PlayerView(TypedDict):
    name: str
    team: str
    riders: list[str]
    language: str | None
    library: str
    """Changes whenever `/api/library` does, and is empty when that is."""


class DeviceView(TypedDict):
    id: str
    label: str
    added: float | None
    this: bool


class DeviceLink(TypedDict):
    url: str
    qr: str
    seconds: int
    reachable: bool
    """False when only this machine can connect to the server."""


class Invitation(TypedDict):
    name: str
    team: str
    joined: bool
    own_games: int
    own_items: int
    own_devices: int


class Usage(TypedDict):
    items: int
    most_items: int
    bytes: int
    most_bytes: int


@router.get("")
async def read_player(me: Me) -> PlayerView:
    return _view(me, me.player)


@router.post("")
async def change_player(body: ProfileChange, me: Me) -> PlayerView:
    await me.services.players.change_profile(me.player, body.model_dump(exclude_unset=True))
    return _view(me, me.player)


@router.delete("", status_code=204)
async def erase_player(me: Me) -> Response:
    """Everything of the caller's, on every device. It cannot be undone."""
    await me.services.players.erase(me.player)
    _reconnect(me)
    return Response(status_code=204)


@router.get("/usage")
async def read_usage(me: Me) -> Usage:
    players = me.services.players
    (items, size), quotas = players.library.usage(me.player), players.quotas
    return {"items": items, "most_items": quotas.items, "bytes": size, "most_bytes": quotas.library_bytes}


@router.get("/devices")
async def list_devices(request: Request, me: Me) -> list[DeviceView]:
    return [
        {"id": device.handle, "label": device.label, "added": device.added, "this": device.id == me.device}
        for device in me.services.players.devices.of(me.player) or [_device(request, me)]
    ]


@router.delete("/devices/{device_id}", status_code=204)
async def remove_device(device_id: str, me: Me) -> Response:
    """It can no longer reach anything of the player's, even by a personal link that it has seen."""
    await me.services.players.devices.remove(me.player, device_id)
    _reconnect(me)
    await Membership(me.tables).withdraw_links(me.player)
    return Response(status_code=204)


@router.post("/link")
async def device_link(request: Request, me: Me) -> DeviceLink:
    """A link that adds one device. It replaces any earlier one."""
    players, site = me.services.players, me.services.site
    seconds = players.quotas.link_seconds
    key = await players.devices.new_link(_device(request, me), time.time() + seconds)
    # The key is in the fragment, which browsers never send, so it reaches no log.
    url = f"{site.shared_url or site.local_url}/me/join#key={key}"
    picture = segno.make_qr(url).svg_data_uri(scale=6, border=3, light="#fff")
    return {"url": url, "qr": picture, "seconds": seconds, "reachable": site.shared_url is not None}


@router.post("/invitation")
async def read_invitation(body: Claim, me: Me) -> Invitation:
    """Whose link it is, and what the caller would bring along. It changes nothing."""
    players = me.services.players
    inviter = players.devices.inviter(body.key, me.device)
    profile = players.profile(inviter)
    return {
        "name": profile.name,
        "team": profile.team,
        "joined": inviter == me.player,
        "own_games": len(me.tables.store.all_tables_of(me.player)),
        "own_items": players.library.usage(me.player)[0],
        "own_devices": len(players.devices_of(me.player)),
    }


@router.post("/join")
async def join(body: Claim, request: Request, me: Me) -> PlayerView:
    """This device becomes one of the player's who made the link, with all that it had."""
    await me.services.players.join(_device(request, me), body.key)
    _reconnect(me)
    return _view(me, me.services.players.player_of(me.device))


def _view(me: Caller, player: str) -> PlayerView:
    players = me.services.players
    profile = players.profile(player)
    return {
        "name": profile.name,
        "team": profile.team,
        "riders": profile.riders,
        "language": profile.language,
        "library": players.library.stamp(player),
    }


def _device(request: Request, me: Caller) -> Device:
    return Device(me.device, me.player, label_for(request.headers.get("user-agent", "")))


def _reconnect(me: Caller) -> None:
    """A socket asks who its player is only when it opens."""
    for table in me.tables.live.values():
        for watcher in table.watchers:
            if watcher.player == me.player:
                watcher.dismiss(RECONNECT)
