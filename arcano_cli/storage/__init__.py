"""The table and its history, in one SQLite file."""
