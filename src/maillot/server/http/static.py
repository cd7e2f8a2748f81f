"""Serves the browser client."""

from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

WEB = Path(__file__).parents[2] / "web"

# Windows takes these from its registry, which often calls a script plain text; browsers then refuse it.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class ClientFiles(StaticFiles):
    """The client's files, and its one page for every path that the client routes itself."""

    def __init__(self) -> None:
        super().__init__(directory=WEB)

    async def get_response(self, path: str, scope: Scope) -> Response:
        if scope["path"].startswith("/api/") or "\0" in path:
            raise HTTPException(404)
        suffix = PurePosixPath(scope["path"]).suffix
        response = await super().get_response(path if suffix else "index.html", scope)
        if suffix in MEDIA_TYPES:
            response.headers["content-type"] = f"{MEDIA_TYPES[suffix]}; charset=utf-8"
        return response
