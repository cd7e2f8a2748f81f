"""Derny: a tiny game, which proves that a game needs only its own folders."""
