"""A private server's password. It earns a cookie, because Safari sends no HTTP login with a socket."""

import hashlib
import hmac
import re
from pathlib import Path
from urllib.parse import parse_qs, quote

from jinja2 import Environment
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from maillot.i18n import lazy, t, templates, translate
from maillot.server.errors import Refusal
from maillot.server.limits import Limits, Throttle

COOKIE = "maillot_pass"


class Password:
    def __init__(self, password: str, limits: Limits) -> None:
        self._password = password.encode()
        # The same after a restart, different after a new password, and slow to guess the password from.
        self._pass = hashlib.pbkdf2_hmac("sha256", self._password, COOKIE.encode(), 200_000).hex()
        self._guesses = Throttle(limits.password_guesses, lazy("Too many tries. Wait a minute."))
        page = Path(__file__).with_name("password.html").read_text(encoding="utf-8")
        self._page = templates.install(Environment(autoescape=True)).from_string(page)

    def admits(self, connection: HTTPConnection) -> bool:
        return hmac.compare_digest(connection.cookies.get(COOKIE, "").encode(), self._pass.encode())

    def cookie(self) -> str:
        return f"{COOKIE}={self._pass}"

    async def ask(self, request: Request, address: str | None) -> tuple[Response, bool]:
        """The form, in place of any page; or the way back to that page, and True, once it is answered."""
        if request.method != "POST":
            return self._form(""), False
        try:
            self._guesses.spend(address or "")
        except Refusal as refusal:
            return self._form(translate(refusal.message), refusal.status), False
        given = parse_qs((await request.body()).decode(errors="replace")).get("password", [""])[0]
        if not hmac.compare_digest(given.strip().encode(), self._password):
            return self._form(t("That is not the password.")), False
        page = quote(re.sub(r"^[/\\]+", "/", request.scope["path"]))  # never //another.site
        query = request.url.query
        return RedirectResponse(f"{page}?{query}" if query else page, 303), True

    def _form(self, fault: str, status: int = 403) -> Response:
        return HTMLResponse(self._page.render(fault=fault), status)
