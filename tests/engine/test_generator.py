"""The generator, and the one door for chance."""

from collections import Counter

import pytest

from maillot.engine.core.chance import BadOutcome, GameChance
from maillot.engine.core.generator import Generator


def test_the_generator_is_xoshiro128_star_star():
    generator = Generator(0)
    generator.a, generator.b, generator.c, generator.d = 1, 2, 3, 4
    published = [11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849]
    assert [generator.word() for _ in published] == published


def test_any_whole_number_is_a_seed_of_its_own():
    seeds = [0, 1, -1, 2**64, 2**200, -(2**200)]
    assert len({Generator(seed).word() for seed in seeds}) == len(seeds)


def test_the_die_is_fair():
    chance = GameChance(1)
    faces = Counter(chance.throw() for _ in range(12_000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert sum((count - 2000) ** 2 / 2000 for count in faces.values()) < 20.5  # chi-squared, p = 0.001


def test_a_picked_card_leaves_the_pile_and_is_written_down():
    chance, pile = GameChance(1), list(range(10))
    picked = [chance.pick(pile) for _ in range(10)]
    assert (sorted(picked), pile, chance.outcomes) == (list(range(10)), [], picked)


@pytest.mark.parametrize(
    ("script", "use", "cause"),
    [
        ([7], GameChance.throw, "no_such_face"),
        ([], GameChance.throw, "too_few_outcomes"),
        ([3], lambda chance: chance.pick([1, 2]), "no_such_card"),
        ([3], GameChance.end_script, "spare_outcomes"),
    ],
)
def test_a_script_that_cannot_happen_is_refused(script, use, cause):
    chance = GameChance(1)
    chance.follow(script)
    with pytest.raises(BadOutcome, match=cause):
        use(chance)
