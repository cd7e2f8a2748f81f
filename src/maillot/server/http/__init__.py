"""The HTTP and WebSocket side: the guard, every route, and the models of what clients send."""
