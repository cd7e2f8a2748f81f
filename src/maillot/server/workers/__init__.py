"""The processes that do whatever takes too long for the event loop."""
