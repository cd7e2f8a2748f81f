"""Trains the bots' networks by self-play on the real engine. Private; it needs the extra `train`."""
