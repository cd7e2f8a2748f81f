"""Both games as PettingZoo environments. Needs the extra `maillot[rl]`."""

try:
    from maillot.lab.environment import env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"maillot.rl needs {error.name}: install maillot[rl]", name=error.name
    ) from None

__all__ = ["env"]
