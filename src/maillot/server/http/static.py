"""Serves the browser client."""

import re
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

# Windows takes these from its registry, which often calls a script plain text; browsers then refuse it.
MEDIA_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}

GAME_MODULE = re.compile(r"/games/\w{1,60}/index\.js")
PLAIN_GAME = 'export { default } from "../plain.js";\n'
"""For a game that brings no folder of its own to the client."""


class ClientFiles(StaticFiles):
    """The client's files, and its one page for every path that the client routes itself."""

    def __init__(self) -> None:
        super().__init__(directory=WEB)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/") or "\0" in path:
            raise HTTPException(404)
        suffix = PurePosixPath(scope["path"]).suffix
        if GAME_MODULE.fullmatch(scope["path"]) and not (WEB / path).exists():
            return Response(PLAIN_GAME, media_type=MEDIA_TYPES[".js"])
        response = await super().get_response(path if suffix else "index.html", scope)
        if suffix in MEDIA_TYPES:
            response.headers["content-type"] = f"{MEDIA_TYPES[suffix]}; charset=utf-8"
        return response
