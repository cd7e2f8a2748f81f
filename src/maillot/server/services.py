"""The parts of one running server, which the routes share."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from maillot.server.address import Site
from maillot.server.leagues.registry import LeagueRegistry
from maillot.server.limits import Limits
from maillot.server.players import honours
from maillot.server.players.directory import Players
from maillot.server.players.notices.service import Notices
from maillot.server.storage.database import Database
from maillot.server.tables.membership import Membership
from maillot.server.tables.registry import TableRegistry
from maillot.server.tables.store import TableStore
from maillot.server.workers.pool import Workers


class Services:
    def __init__(self, folder: Path, site: Site, limits: Limits) -> None:
        self.site = site
        self.limits = limits
        self.database = Database(folder)
        self.players = Players(self.database)
        self.notices = Notices(self.database, self.players, site)
        self.workers = Workers(limits)
        self.tables = TableRegistry(TableStore(self.database), self.workers, site, limits)
        self.tables.hooks.tell = self.notices.tell
        self.tables.hooks.name_of = lambda player: self.players.profile(player).name
        self.tables.hooks.in_stage_commit.append(honours.record)
        self.players.holdings.append(Membership(self.tables))
        self.leagues = LeagueRegistry(self.database, self.tables, self.notices.tell)
        self.players.holdings.append(self.leagues)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        patrol = asyncio.create_task(self.tables.patrol())
        timekeeper = asyncio.create_task(self.leagues.timekeeper.run())
        yield
        timekeeper.cancel()
        await asyncio.wait([timekeeper])
        patrol.cancel()
        await self.tables.close()
        self.workers.close()
        await self.notices.close()
        await self.database.close()
