"""The one door through which every throw and draw enters a game."""

from __future__ import annotations

from typing import Final

from maillot.engine.core.generator import Generator

DIE_FACES: Final = 6


class BadOutcome(ValueError):
    """A script that cannot happen. It carries a topic of the table `flaw` in words.toml, and a number."""


class Chance:
    def throw(self) -> int:
        """Throw the die."""
        raise NotImplementedError

    def pick(self, pile: list[int]) -> int:
        """Take a card out of `pile`. It is chosen only now, so there is no hidden order."""
        raise NotImplementedError

    def begin_turn(self, round_: int, rider: int) -> None:
        """Be told whose luck comes next. A search uses this to give all its options the same luck."""


class GameChance(Chance):
    """Outcomes come from a script while one is set, otherwise from the generator. All are kept."""

    def __init__(self, seed: int) -> None:
        self._generator = Generator(seed)
        self._script: list[int] | None = None
        self.outcomes: list[int] = []

    def follow(self, script: list[int]) -> None:
        self._script = script[::-1]

    def end_script(self) -> None:
        unused, self._script = self._script, None
        if unused:
            raise BadOutcome("spare_outcomes", len(unused))

    def throw(self) -> int:
        if self._script is None:
            die = self._generator.below(DIE_FACES) + 1
        else:
            die = _next(self._script)
            if not 1 <= die <= DIE_FACES:
                raise BadOutcome("no_such_face", die)
        self.outcomes.append(die)
        return die

    def pick(self, pile: list[int]) -> int:
        if self._script is None:
            card = pile.pop(self._generator.below(len(pile)))
        else:
            card = _next(self._script)
            if card not in pile:
                raise BadOutcome("no_such_card", card)
            pile.remove(card)
        self.outcomes.append(card)
        return card


def _next(script: list[int]) -> int:
    if not script:
        raise BadOutcome("too_few_outcomes", 0)
    return script.pop()
