"""The checks that every request passes before any route sees it, and the headers of every answer."""

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from maillot.files.limits import MEGABYTE
from maillot.server import tokens
from maillot.server.address import Site, is_loopback
from maillot.server.errors import Refusal
from maillot.server.http.error_handlers import refuse
from maillot.server.limits import Limits, Throttle

COOKIE = "maillot"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each page visit renews it
UPLOADS = ("/records", "/import")

HEADERS = {
    "cache-control": "private, no-cache",
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "same-origin",
    "x-content-type-options": "nosniff",
}


def remote_address(connection: HTTPConnection) -> str | None:
    """Who is calling, or None for the machine's own user, whom no limit by address concerns."""
    client = connection.client
    return None if client is None or is_loopback(client.host) else client.host


class Guard:
    """Checks Host, Origin, rate and size, and names the browser by the hash of its cookie."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits) -> None:
        self._app = app
        self._site = site
        self._limits = limits
        refusal = "Too many requests. Wait a moment and try again."
        self._by_browser = Throttle(limits.browser_requests, refusal)
        self._by_address = Throttle(limits.address_requests, refusal)
        self._uploads: dict[int, int] = {}  # the bytes held so far for each upload in progress

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        try:
            await self._admit(scope, receive, send)
        finally:
            self._uploads.pop(id(scope), None)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        offered = connection.cookies.get(COOKIE, "")
        token = offered if tokens.SHAPE.fullmatch(offered) else tokens.new_token()
        connection.state.browser = tokens.hashed(token)
        try:
            self._check_source(connection)
            self._check_rate(connection)
            if scope["type"] == "http":
                receive = await self._read_body(Request(scope, receive))
        except ClientDisconnect:
            return
        except Refusal as refusal:
            if scope["type"] == "http":
                await refuse(refusal)(scope, receive, _with_headers(send, None, False))
            else:
                await send({"type": "websocket.close", "code": 1008})
            return
        secure = "; Secure" if scope["scheme"] == "https" else ""
        cookie = f"{COOKIE}={token}; Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
        await self._app(scope, receive, _with_headers(send, cookie, token != offered))

    def _check_source(self, connection: HTTPConnection) -> None:
        authority = connection.headers.get("host", "").lower()
        if not self._site.answers_to(authority):
            raise Refusal(
                "forbidden",
                "This server does not answer to that name. Behind a proxy, start it with --public-url.",
            )
        origin = connection.headers.get("origin")
        if origin is not None and not self._site.is_own_origin(origin, authority):
            raise Refusal("forbidden", "Requests from other sites are refused.")

    def _check_rate(self, connection: HTTPConnection) -> None:
        if connection.scope["path"].startswith("/api/"):
            if address := remote_address(connection):
                self._by_address.spend(address)
            self._by_browser.spend(connection.state.browser)

    async def _read_body(self, request: Request) -> Receive:
        is_upload = request.scope["path"].endswith(UPLOADS)
        limit = self._limits.upload_bytes if is_upload else self._limits.body_bytes
        too_large = Refusal("too_large", f"That is too large: the limit is {limit / MEGABYTE:g} MB.")
        if int(request.headers.get("content-length", 0)) > limit:
            raise too_large
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            if len(body) > limit:
                raise too_large
            if is_upload:
                self._uploads[id(request.scope)] = len(body)
                if sum(self._uploads.values()) > self._limits.all_upload_bytes:
                    raise Refusal("busy", "The server is taking too many uploads. Try again shortly.")
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive


def _with_headers(send: Send, cookie: str | None, is_new: bool) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = MutableHeaders(scope=message)
            for name, value in HEADERS.items():
                headers.setdefault(name, value)
            if cookie and (is_new or headers.get("content-type", "").startswith("text/html")):
                headers.append("set-cookie", cookie)
        await send(message)

    return sending
