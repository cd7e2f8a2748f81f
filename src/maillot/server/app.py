"""Puts the server together."""

import importlib
import pkgutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI

from maillot.server.http import routes
from maillot.server.http.error_handlers import handle_errors
from maillot.server.http.guard import Guard
from maillot.server.http.static import ClientFiles
from maillot.server.services import Services


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        async with services.running():
            yield {"services": services}

    app = FastAPI(
        title="Maillot",
        version="1",
        description="What the browser client asks of its server. The two change together.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # these pages load their scripts from the internet
        redoc_url=None,
        lifespan=lifespan,
    )
    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}."):
        app.include_router(importlib.import_module(module.name).router)
    app.router.default = ClientFiles()
    handle_errors(app)
    app.add_middleware(Guard, site=services.site, limits=services.limits)
    return app


def create_server(services: Services) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(services),
        log_level="warning",
        access_log=False,  # a table's address is all that a spectator needs
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=1024,
        ws_per_message_deflate=False,  # it would cost each socket more memory than its table
        timeout_keep_alive=30,
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
