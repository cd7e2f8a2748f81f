"""`maillot serve`."""

import asyncio
import contextlib
import re
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

import typer
from platformdirs import user_data_path

from maillot.cli.terminal import say
from maillot.engine.bots import weights
from maillot.engine.registry import BOXES
from maillot.files import catalogue
from maillot.files.errors import BadInput, quoted
from maillot.files.text import read_text

DataOption = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where games are kept. Default: your data folder.")
]


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Default: 8903, or another if that is taken.")
    ] = None,
    data: DataOption = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")] = False,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of a proxy in front of the server.")
    ] = None,
    password_file: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Let in only those who know the password in this file."),
    ] = None,
) -> None:
    """Serve the games, and open them in the browser."""
    from maillot.server import process
    from maillot.server.address import listen
    from maillot.server.app import create_server
    from maillot.server.limits import Limits
    from maillot.server.services import Services

    origin = public_url and _origin(public_url)
    folder = data_folder(data)
    password = _password(password_file) if password_file else None
    _read_weights()
    listener, site = listen(host, port, origin)
    with listener:
        server = create_server(Services(folder, site, process.fit_to_open_files(Limits())), password)
        say(f"Maillot is at {site.local_url}/", "bold")
        if site.shared_url:
            say(f"Friends can join at {site.shared_url}/", "bold")
        say(f"Games are kept in {folder}. Press Ctrl-C to stop.")
        if not no_browser:
            # The port is already bound, so the page waits for us. A text browser would block this thread.
            threading.Thread(target=webbrowser.open, args=[f"{site.local_url}/"], daemon=True).start()

        async def run() -> None:
            collecting = asyncio.create_task(process.collect_without_pauses())
            await server.serve([listener])
            collecting.cancel()

        with contextlib.suppress(KeyboardInterrupt):
            process.run(run())


def data_folder(given: Path | None) -> Path:
    return given or user_data_path("maillot", appauthor=False)


def _read_weights() -> None:
    """Better to refuse to start than to stop a race at a bot's first move."""
    for game, box in BOXES.items():
        if box.tactics.encoder is not None:
            for edition in catalogue.editions(game):
                weights.built_in(game, edition)


def _password(file: Path) -> str:
    password = read_text(file).strip()
    if not password or "\n" in password:
        raise BadInput.at(str(file), "", "expected the password, alone on one line")
    return password


def _origin(url: str) -> str:
    found = re.fullmatch(r"(https?://[a-z0-9.:\[\]-]+)/?", url.lower())
    if not found:
        cause = f"expected an address with no path, such as https://maillot.example.org, found {quoted(url)}"
        raise BadInput.at("--public-url", "", cause)
    return found[1]
