"""The HTTP and WebSocket server: tables, their storage, and the browser client."""
