"""The game state. A move is a pure function from a table to the next table and records of what happened."""
