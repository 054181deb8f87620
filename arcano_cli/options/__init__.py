"""Shared option declarations, with their converters and completers."""
