"""The checks that every request passes before any route sees it, and the headers of every answer."""

from pathlib import PurePosixPath

from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from maillot.files.limits import MEGABYTE
from maillot.i18n import lazy, speaking
from maillot.server import tokens
from maillot.server.address import Site, is_loopback
from maillot.server.errors import Refusal
from maillot.server.http.error_handlers import language_of, refuse
from maillot.server.http.password import Password
from maillot.server.limits import Limits, Throttle

COOKIE = "maillot"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow; each page visit renews it
UPLOADS = ("/records", "/import")

HEADERS = {
    b"cache-control": b"private, no-cache",
    b"content-security-policy": (
        b"default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; "
        b"connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'self'; "
        b"frame-ancestors 'none'"
    ),
    b"cross-origin-resource-policy": b"same-origin",
    b"referrer-policy": b"same-origin",
    b"vary": b"Accept-Language, Cookie",
    b"x-content-type-options": b"nosniff",
}


def remote_address(connection: HTTPConnection) -> str | None:
    """Who is calling, or None for the machine's own user, whom no limit by address concerns."""
    caller = connection.client
    return None if caller is None or is_loopback(caller.host) else caller.host


class Guard:
    """Checks Host, Origin, rate, size and password; names the device, and speaks its language."""

    def __init__(self, app: ASGIApp, site: Site, limits: Limits, password: str | None) -> None:
        self._app = app
        self._site = site
        self._limits = limits
        self._password = Password(password, limits) if password else None
        refusal = lazy("Too many requests. Wait a moment and try again.")
        self._by_browser = Throttle(limits.browser_requests, refusal)
        self._by_address = Throttle(limits.address_requests, refusal)
        self._uploads: dict[int, int] = {}  # the bytes held so far for each upload in progress

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        try:
            with speaking(language_of(connection)):
                await self._admit(connection, receive, send)
        finally:
            self._uploads.pop(id(scope), None)

    async def _admit(self, connection: HTTPConnection, receive: Receive, send: Send) -> None:
        scope = connection.scope
        offered = connection.cookies.get(COOKIE, "")
        token = offered if tokens.SHAPE.fullmatch(offered) else tokens.new_token()
        connection.state.device = tokens.hashed(token)
        is_page = _is_page(scope["path"])
        locked_out = self._password if self._password and not self._password.admits(connection) else None
        try:
            self._check_source(connection)
            self._check_rate(connection)
            if locked_out and (scope["type"] != "http" or scope["path"].startswith("/api/")):
                raise Refusal(
                    "forbidden", lazy("This server is private. Reload the page to give its password.")
                )
            if scope["type"] == "http":
                receive = await self._read_body(Request(scope, receive), may_upload=not locked_out)
        except ClientDisconnect:
            return
        except Refusal as refusal:
            if scope["type"] == "http":
                await refuse(refusal)(scope, receive, _with_headers(send, []))
            else:
                await send({"type": "websocket.close", "code": 1008})
            return
        answer: ASGIApp | Response = self._app
        admitted = not locked_out
        if locked_out and is_page:
            answer, admitted = await locked_out.ask(Request(scope, receive), remote_address(connection))
        cookies = [f"{COOKIE}={token}"] if is_page or token != offered else []
        if self._password and admitted and is_page:
            cookies.append(self._password.cookie())
        secure = "; Secure" if scope["scheme"] == "https" else ""
        terms = f"Max-Age={COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax{secure}"
        await answer(scope, receive, _with_headers(send, [f"{cookie}; {terms}" for cookie in cookies]))

    def _check_source(self, connection: HTTPConnection) -> None:
        authority = connection.headers.get("host", "").lower()
        if not self._site.answers_to(authority):
            raise Refusal(
                "forbidden",
                lazy("This server does not answer to that name. Behind a proxy, start it with --public-url."),
            )
        origin = connection.headers.get("origin")
        if origin is not None and not self._site.is_own_origin(origin, authority):
            raise Refusal("forbidden", lazy("Requests from other sites are refused."))

    def _check_rate(self, connection: HTTPConnection) -> None:
        if connection.scope["path"].startswith("/api/"):
            if address := remote_address(connection):
                self._by_address.spend(address)
            self._by_browser.spend(connection.state.device)

    async def _read_body(self, request: Request, may_upload: bool) -> Receive:
        is_upload = may_upload and request.scope["path"].endswith(UPLOADS)
        limit = self._limits.upload_bytes if is_upload else self._limits.body_bytes
        _check_size(int(request.headers.get("content-length", 0)), limit)
        body = bytearray()
        async for chunk in request.stream():
            body += chunk
            _check_size(len(body), limit)
            if is_upload:
                self._uploads[id(request.scope)] = len(body)
                if sum(self._uploads.values()) > self._limits.all_upload_bytes:
                    raise Refusal("busy", lazy("The server is taking too many uploads. Try again shortly."))
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def receive() -> Message:
            return unread.pop() if unread else await request.receive()

        return receive


def _is_page(path: str) -> bool:
    """Neither the API nor one of the client's files."""
    return not path.startswith("/api/") and (not PurePosixPath(path).suffix or path == "/index.html")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        message = lazy("That is too large: the limit is {size:g} MB.", size=limit / MEGABYTE)
        raise Refusal("too_large", message)


def _with_headers(send: Send, cookies: list[str]) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            own = dict(message["headers"])
            message["headers"] = [
                *message["headers"],
                *(header for header in HEADERS.items() if header[0] not in own),
                *((b"set-cookie", cookie.encode()) for cookie in cookies),
            ]
        await send(message)

    return sending
