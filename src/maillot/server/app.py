"""Puts the server together."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from fastapi.routing import APIRoute

from maillot.engine.shapes import widened
from maillot.server.errors import ErrorAnswer
from maillot.server.http import connections, routes
from maillot.server.http.error_handlers import handle_errors
from maillot.server.http.guard import Guard
from maillot.server.http.static import ClientFiles
from maillot.server.services import Services

FIRST_ROUTED = "moves"
"""Routes are tried in order, and most requests are moves."""


def create_api() -> FastAPI:
    """Every route. It needs no running server, so the client's types can be made from it."""
    app = FastAPI(
        title="Maillot",
        version="1",
        description="Later versions may add routes and keys, and keep those that are here.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # these pages load their scripts from the internet
        redoc_url=None,
        responses={"default": {"model": ErrorAnswer, "description": "A refusal"}},
    )
    names = [module.name for module in pkgutil.iter_modules(routes.__path__)]
    for name in sorted(names, key=lambda name: name != FIRST_ROUTED):
        for route in importlib.import_module(f"{routes.__name__}.{name}").router.routes:
            if isinstance(route, APIRoute):
                _add_route(app, route)
            else:
                app.add_api_websocket_route(route.path, route.endpoint)
    app.router.default = ClientFiles()
    handle_errors(app)
    return app


def create_server(services: Services, password: str | None = None) -> uvicorn.Server:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with services.running():
            yield {"services": services}

    limits = services.limits
    app = create_api()
    app.router.lifespan_context = lifespan
    app.add_middleware(Guard, site=services.site, limits=limits, password=password)
    config = uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,  # a table's address is all that a spectator needs
        server_header=False,
        http=connections.limited_to(limits.connections),
        backlog=max(limits.connections // 12, 8),  # also how many are accepted before any is counted
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_per_message_deflate=False,  # it would cost each socket more memory than its table
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)


def _add_route(app: FastAPI, route: APIRoute) -> None:
    """A route names the core's shapes. Its answer may also have the keys that each game adds to them."""
    app.add_api_route(
        route.path,
        route.endpoint,
        methods=list(route.methods or ()),
        response_model=widened(route.response_model),
        response_class=route.response_class,
        status_code=route.status_code,
        responses=route.responses,
        tags=route.tags,
        dependencies=route.dependencies,
        include_in_schema=route.include_in_schema,
        openapi_extra=route.openapi_extra,
    )
