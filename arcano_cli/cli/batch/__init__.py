"""Batch execution: input lines, permissions, and the replies and undo policy of a bot."""
