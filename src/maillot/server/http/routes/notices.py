"""Asking to be told: a device's push subscription, and the socket on which an open page listens."""

import asyncio
import contextlib
from typing import Annotated

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import Field, ValidationError
from typing_extensions import TypedDict

from maillot.i18n import language, lazy
from maillot.server.errors import Refusal
from maillot.server.http.dependencies import Caller, Me
from maillot.server.http.requests import Message
from maillot.server.limits import Rate, Throttle
from maillot.server.players.notices.open_pages import OpenPage, PageMessage
from maillot.server.players.notices.subscriptions import Subscription

router = APIRouter(prefix="/api/notices", tags=["notices"])

REPORTS = Rate(60, 5)

Key = Annotated[str, Field(max_length=100, description="In base64url")]


class PushKeys(Message):
    p256dh: Key
    auth: Key


class PushSubscription(Message):
    """What the browser's `PushSubscription.toJSON()` gives."""

    endpoint: str = Field(max_length=2000)
    keys: PushKeys
    expiration_time: float | None = Field(None, alias="expirationTime")


class PageReport(Message):
    showing: str | None
    seen: bool = False


class NoticeSettings(TypedDict):
    push_key: str | None  # None where the server has no HTTPS
    subscribed: bool
    subscribed_elsewhere: bool


@router.get("")
async def notice_settings(me: Me) -> NoticeSettings:
    notices = me.services.notices
    if notices.pusher is None:
        return {"push_key": None, "subscribed": False, "subscribed_elsewhere": False}
    devices = {each.device for each in notices.subscriptions.of(me.services.players.devices_of(me.player))}
    return {
        "push_key": await notices.pusher.public_key(),
        "subscribed": me.device in devices,
        "subscribed_elsewhere": bool(devices - {me.device}),
    }


@router.put("/subscription")
async def subscribe(body: PushSubscription, me: Me) -> NoticeSettings:
    """Takes the place of this device's last one. Its pushes are in the language of this request."""
    pusher = me.services.notices.pusher
    if pusher is None:
        raise Refusal("conflict", lazy("This server has no HTTPS, so only an open page can tell you."))
    keys = body.keys
    await pusher.subscribe(Subscription(me.device, body.endpoint, keys.p256dh, keys.auth, language().code))
    return await notice_settings(me)


@router.delete("/subscription")
async def unsubscribe(me: Me) -> NoticeSettings:
    await me.services.notices.subscriptions.remove([me.device])
    return await notice_settings(me)


@router.get("/socket")
async def describe_notice_socket() -> PageMessage:
    """A WebSocket. It takes `{"showing": PATH or null, "seen": BOOL}`: what is on screen, and if watched."""
    raise Refusal("not_found", lazy("Open this address as a WebSocket."))


@router.websocket("/socket")
async def listen(socket: WebSocket, me: Me) -> None:
    await socket.accept()
    page = OpenPage(me.device, language().code)
    sending = asyncio.create_task(_send(socket, page))
    try:
        with me.services.notices.pages.listening(page):
            await _read_reports(socket, page, me)
    except Refusal as refusal:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(4000 + refusal.status)
    finally:
        sending.cancel()


async def _send(socket: WebSocket, page: OpenPage) -> None:
    # Starlette raises RuntimeError for a send that follows the client's leaving.
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        while True:
            await socket.send_json(await page.queue.get())


async def _read_reports(socket: WebSocket, page: OpenPage, me: Caller) -> None:
    throttle = Throttle(REPORTS, lazy("Too many messages."))
    while (message := await socket.receive())["type"] == "websocket.receive":
        throttle.spend(page.device)
        try:
            report = PageReport.model_validate_json(message.get("text") or "")
        except ValidationError as error:
            raise Refusal("bad_input", lazy("That is not a page’s report.")) from error
        page.showing = report.showing
        if report.seen and report.showing:
            me.services.notices.seen(me.services.players.player_of(page.device), report.showing)
