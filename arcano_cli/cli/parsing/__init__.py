"""Parses argv, as people type it, into the canonical `Invocation` that Typer receives."""
