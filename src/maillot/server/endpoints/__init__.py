"""The routes of play. Every command is an HTTP request; a table's socket only pushes."""
