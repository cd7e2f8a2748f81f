"""Takes subscriptions, and sends each push in the background."""

import asyncio
import importlib
import json
import logging
from collections.abc import Collection
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from maillot.i18n import lazy
from maillot.server.errors import Refusal
from maillot.server.players.notices.notice import Notice
from maillot.server.players.notices.subscriptions import Subscription, SubscriptionStore, is_known_service

if TYPE_CHECKING:
    from maillot.server.players.notices.web_push import Courier

log = logging.getLogger(__name__)

RETRY_SECONDS = 30
MOST_UNDER_WAY = 5000
GONE = (404, 410)


class Pusher:
    def __init__(self, store: SubscriptionStore, public_url: str) -> None:
        self._store = store
        self._public_url = public_url
        self._courier: Courier | None = None
        self._loading = asyncio.Lock()
        self._under_way: dict[tuple[str, str], asyncio.Task[None]] = {}

    async def public_key(self) -> str:
        return (await self._loaded()).public_key

    async def subscribe(self, subscription: Subscription) -> None:
        if not is_known_service(subscription.endpoint):
            raise Refusal("bad_input", lazy("This browser uses a push service that Maillot does not know."))
        if not (await self._loaded()).can_encrypt(subscription):
            raise Refusal("bad_input", lazy("The keys of this push subscription are not valid."))
        await self._store.put(subscription)

    def push(self, devices: Collection[str], notice: Notice) -> None:
        for subscription in self._store.of(devices):
            key = subscription.device, notice.url
            if older := self._under_way.pop(key, None):
                older.cancel()
            if len(self._under_way) < MOST_UNDER_WAY:
                self._under_way[key] = asyncio.create_task(self._deliver(subscription, notice))

    async def close(self) -> None:
        tasks = list(self._under_way.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        if self._courier:
            await self._courier.close()

    async def _deliver(self, subscription: Subscription, notice: Notice) -> None:
        service = urlsplit(subscription.endpoint).hostname  # the rest of the address is a secret
        try:
            courier = await self._loaded()
            payload = json.dumps(notice.worded(subscription.language), ensure_ascii=False).encode()
            status = await courier.send(subscription, payload, notice.url)
            if status is None or status == 429 or status >= 500:
                await asyncio.sleep(RETRY_SECONDS)
                if subscription not in self._store.of([subscription.device]):
                    return
                status = await courier.send(subscription, payload, notice.url)
            if status in GONE:
                await self._store.expire(subscription.endpoint)
            elif status is None or status >= 300:
                log.warning("%s did not take a push: %s", service, status or "no answer")
        except Exception:
            log.exception("A push to %s failed", service)
        finally:
            key = subscription.device, notice.url
            if self._under_way.get(key) is asyncio.current_task():
                del self._under_way[key]

    async def _loaded(self) -> "Courier":
        """Its libraries are slow to import, so that is left until a push is wanted, and done in a thread."""
        async with self._loading:
            if self._courier is None:
                web_push = await asyncio.to_thread(importlib.import_module, f"{__package__}.web_push")
                self._courier = web_push.Courier(await self._store.key(web_push.new_key), self._public_url)
            return self._courier
