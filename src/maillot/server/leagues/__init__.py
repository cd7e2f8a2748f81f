"""Leagues: each member rides their own copy of one tour against the same bots, by a calendar."""
