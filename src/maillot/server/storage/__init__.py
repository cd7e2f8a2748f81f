"""The SQLite file: its schema and migrations, durable commits, and backups. It knows no feature."""
