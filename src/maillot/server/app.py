"""Puts the server together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI

from maillot.server import house_rules, score, workshop
from maillot.server.client import Client
from maillot.server.endpoints import catalogue, racing, replay, seats, tables, watching
from maillot.server.fast_lane import FastLane
from maillot.server.guard import Guard
from maillot.server.hall import Hall
from maillot.server.refusing import handle_errors

ROUTED = (racing, seats, tables, replay, watching, catalogue, house_rules, score, workshop)


def create_app(hall: Hall) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Hall]]:
        patrol = asyncio.create_task(hall.patrol())
        yield {"hall": hall}
        patrol.cancel()
        await hall.close()

    app = FastAPI(
        title="Maillot",
        version="1",
        description="What the browser client asks of its server. The two change together.",
        openapi_url="/api/openapi.json",
        docs_url=None,  # these pages load their scripts from the internet
        redoc_url=None,
        lifespan=lifespan,
    )
    for module in ROUTED:
        app.include_router(module.router)
    app.router.default = Client()
    handle_errors(app)
    app.add_middleware(FastLane, hall=hall)
    app.add_middleware(Guard, site=hall.site, limits=hall.limits)  # the last added is the first met
    return app


def create_server(hall: Hall) -> uvicorn.Server:
    config = uvicorn.Config(
        create_app(hall),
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
