"""What a person has said about themselves."""

from pydantic import BaseModel


class Profile(BaseModel):
    """Whatever is blank is left to the game's own names, or to the browser's language."""

    name: str = ""
    team: str = ""
    riders: list[str] = []
    language: str | None = None

    def riders_for(self, size: int) -> list[str]:
        """One name for each place in a team of that size, blank where the player has given none."""
        return (self.riders + [""] * size)[:size]
