"""The `maillot` command: one module a command."""

from maillot.cli.app import main

__all__ = ["main"]
