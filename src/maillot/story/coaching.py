"""The words of the team car: jobs, the bots' aims, and the reason for a hint. They are in `coach.toml`."""

from maillot.engine.bots.aims import Aim
from maillot.engine.bots.jobs import Job
from maillot.engine.bots.reasons import Reason
from maillot.engine.core.tour import Tour
from maillot.i18n.phrasebook import phrasebook


def job(game: str, name: Job) -> tuple[str, str]:
    """Its label and its help."""
    book = phrasebook(game)
    return book.say(f"job.{name}.label"), book.say(f"job.{name}.help")


def aim(tour: Tour, team: Aim) -> str:
    facts = {"rider": tour.setup.names[team.leader], "road": team.road}
    return phrasebook(tour.setup.data["game"]).say(f"aim.{team.goal}", facts)


def why(tour: Tour, reason: Reason) -> str:
    """One sentence about the open decision."""
    names = tour.setup.names
    facts = {**reason._asdict(), "rider": names[tour.race.mover.id], "other": names[reason.other]}
    book, topic = phrasebook(tour.setup.data["game"]), f"reason.{reason.id}"
    return book.say(topic if topic in book else "reason.figures", facts)
