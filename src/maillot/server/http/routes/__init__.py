"""Every route, one module a resource. Commands are HTTP requests; a table's socket only pushes.

A route declares what it takes as a `Message` and what it answers as a `TypedDict`. The answer is
filtered through that type, so a key that it does not name never leaves the server.
"""
