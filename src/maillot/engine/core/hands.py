"""Hands are lists that never change, so that copies of a race can share them."""

from typing import TypeVar

Card = TypeVar("Card")


def without(hand: list[Card], card: Card) -> list[Card]:
    rest = hand.copy()
    rest.remove(card)
    return rest
