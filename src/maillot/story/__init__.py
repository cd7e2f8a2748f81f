"""The words round a race: the rulebook, the commentary and the lessons of a first race."""
