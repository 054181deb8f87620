"""Runs a check or a defence, with its decisions taken from the options or from prompts."""
