"""The Web Push protocol, and the server's only outgoing request."""

import asyncio
import hashlib
import time
from urllib.parse import urlsplit

import aiohttp
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid, b64urlencode
from pywebpush import WebPusher

from maillot.server.players.notices.subscriptions import Subscription, is_known_service

PATIENCE_SECONDS = 20
KEPT_SECONDS = 3 * 24 * 3600  # by the service, for a device that is off
SIGNED_SECONDS = 12 * 3600
CONNECTIONS_A_SERVICE = 16


def new_key() -> str:
    vapid = Vapid()
    vapid.generate_keys()
    return str(vapid.private_pem().decode())


class Courier:
    def __init__(self, key: str, public_url: str) -> None:
        self._vapid = Vapid.from_pem(key.encode())
        self._vapid.conf = {"no-strict": True}  # its own check refuses a host name without a dot
        # Apple refuses a made-up mail address as the sender, and takes a site.
        self._sender = f"https://{urlsplit(public_url).hostname}"
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.public_key: str = b64urlencode(point)
        self._session = aiohttp.ClientSession(
            # A limit for each service and none over all, so that a slow one holds up no other.
            connector=aiohttp.TCPConnector(limit=0, limit_per_host=CONNECTIONS_A_SERVICE),
            timeout=aiohttp.ClientTimeout(total=PATIENCE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
        )

    @staticmethod
    def can_encrypt(subscription: Subscription) -> bool:
        try:
            _encrypted(subscription, b"?")
        except Exception:  # each of the three libraries under it has errors of its own
            return False
        return True

    async def send(self, subscription: Subscription, payload: bytes, topic: str) -> int | None:
        """The service's HTTP status, or None if it gave none. A push replaces a waiting one of its topic."""
        endpoint = subscription.endpoint
        if not is_known_service(endpoint):  # a restored database may hold anything
            return 410
        headers, body = await asyncio.to_thread(self._sealed, subscription, payload, topic)
        try:
            async with self._session.post(
                endpoint, data=body, headers=headers, allow_redirects=False
            ) as answer:
                return answer.status
        except (aiohttp.ClientError, TimeoutError):
            return None

    async def close(self) -> None:
        await self._session.close()

    def _sealed(self, subscription: Subscription, payload: bytes, topic: str) -> tuple[dict[str, str], bytes]:
        service = urlsplit(subscription.endpoint)
        claims = {
            "aud": f"{service.scheme}://{service.netloc}",
            "sub": self._sender,
            "exp": int(time.time()) + SIGNED_SECONDS,
        }
        headers = {
            **self._vapid.sign(claims),
            "Content-Encoding": "aes128gcm",
            "TTL": str(KEPT_SECONDS),
            "Urgency": "high",
            # The service reads this, so it must neither name a table nor link two devices.
            "Topic": hashlib.sha256(f"{subscription.auth} {topic}".encode()).hexdigest()[:32],
        }
        return headers, _encrypted(subscription, payload)


def _encrypted(subscription: Subscription, payload: bytes) -> bytes:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return bytes(WebPusher({"endpoint": subscription.endpoint, "keys": keys}).encode(payload)["body"])
